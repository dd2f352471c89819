// A sanitized server is some twenty times slower.
export default { test: { testTimeout: 300_000, hookTimeout: 60_000, fileParallelism: false } };
