/** Has something done when the test ends or, in a script, when the process does. */
export const atEnd = process.env.VITEST
  ? (await import('vitest')).onTestFinished
  : (deed) => process.setMaxListeners(0).prependListener('exit', deed);
