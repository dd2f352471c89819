import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generatedFile, protocolTypes } from '../tooling/protocol-types';

test("the generated types match the server's schema, or else `npm run generate`", async () => {
  expect(readFileSync(generatedFile, 'utf8')).toBe(await protocolTypes());
}, 60_000);
