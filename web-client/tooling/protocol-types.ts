import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { compile, type JSONSchema } from 'json-schema-to-typescript';

export const generatedFile = new URL('../src/protocol/generated.ts', import.meta.url);

const server =
  process.env.EARSHOT_BIN ?? fileURLToPath(new URL('../../build/bin/earshot', import.meta.url));

/** The TypeScript for the schema that the built server prints. */
export function protocolTypes(): Promise<string> {
  const text = execFileSync(server, ['schema'], { encoding: 'utf8' });
  // The generator knows tuples only by their name in older drafts.
  const schema = JSON.parse(text.replaceAll('"prefixItems"', '"items"')) as JSONSchema;
  return compile(schema, 'Protocol', {
    bannerComment: '// Generated from `earshot schema` by `npm run generate`. Do not edit.',
    style: { printWidth: 100, singleQuote: true, bracketSpacing: true, trailingComma: 'all' },
  });
}
