import { test as base, expect } from 'vitest';
import { Evening } from './evening.js';

/** Gives a test an `evening`, and fails it for any error in any of its pages. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads the pattern for dependencies.
  async evening({}, use) {
    const evening = new Evening();
    try {
      await evening.begin();
      await use(evening);
      expect(evening.errors).toEqual([]);
    } finally {
      await evening.end();
    }
  },
});
