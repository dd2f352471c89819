/** A launcher that kills the program as it enters one of those system calls, on `path` if given. */
export const killedAt = (calls, { path, time = 1 }) => [
  ...['strace', '-DD', '-f', '-qq', '-o', '/dev/null'],
  ...(path ? ['-P', path] : []),
  ...['-e', `trace=${calls}`, '-e', `inject=${calls}:signal=KILL:when=${time}`],
];
