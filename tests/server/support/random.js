/** Gives whole numbers below a bound, the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
}
