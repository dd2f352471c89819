export { default } from '../browser/vitest.config.js';
