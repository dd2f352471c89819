import { expect } from 'vitest';

/** For `toMatchObject`: an HTTP answer with that status and such a reason. */
export const refusal = (status, reason) => ({
  status,
  body: { reason: expect.stringMatching(reason) },
});

/** For `toMatchObject`: a command that ended by naming such a cause. */
export const failure = (cause) => ({ status: 1, stderr: expect.stringMatching(cause) });

/**
 * Sends until the answer is 429, and gives that answer. However slow the server is, it must let the
 * burst through, and no more than has been earned since.
 */
export async function exhaust({ burst, spent = 0, eachSecond, atOnce = 1 }, send) {
  const start = performance.now();
  for (let passed = 0; ;) {
    const answers = await Promise.all(Array.from({ length: atOnce }, () => send()));
    passed += answers.filter(({ status }) => status !== 429).length;
    expect(passed).toBeLessThanOrEqual(burst + (eachSecond * (performance.now() - start)) / 1000);
    const refused = answers.find(({ status }) => status === 429);
    if (!refused) continue;
    expect(passed).toBeGreaterThanOrEqual(burst - spent);
    return refused;
  }
}

export const wrongLinks = { burst: 20, eachSecond: 1 / 6 };

export const guess = (browser) => browser.post('/api/links/open', { secret: 'wrong' });

/** Of two guesses one is refused, even if the allowance has just grown by one. */
export const isBarred = async (browser) =>
  (await Promise.all([guess(browser), guess(browser)])).some(({ status }) => status === 429);
