import { afterEach, expect, test, vi } from 'vitest';
import { sizeText, timeLeftText } from '../src/keeping/words';
import { fetchFile } from '../src/net/http';

afterEach(() => vi.unstubAllGlobals());

test.each([
  [900, '0.1 MB'],
  [2_340_000, '2.3 MB'],
  [640_400_000, '640 MB'],
  [5_000_000_000, '5 GB'],
])('%i bytes are %s', (bytes, text) => expect(sizeText(bytes)).toBe(text));

test.each([
  [719.9, '30 days left'],
  [25, '1 day left'],
  [23, 'Less than a day left'],
])('%d hours are "%s"', (hours, text) => expect(timeLeftText(hours * 3_600_000, 0)).toBe(text));

test.each([
  [503, '{"reason":"Two exports are under way."}', 'Two exports are under way.'],
  [413, '<h1>Request Entity Too Large</h1>', 'too large for the proxy'],
  [502, '', 'Earshot behind it is not'],
  [429, '{"error":"slow down"}', 'too many requests'],
  [418, '', 'status 418'],
])('status %i with %j is put in a sentence', async (status, body, sentence) => {
  vi.stubGlobal('fetch', async () => new Response(body, { status }));
  await expect(fetchFile('api/site')).rejects.toThrow(sentence);
});
