export default { test: { testTimeout: 120_000, hookTimeout: 60_000, fileParallelism: false } };
