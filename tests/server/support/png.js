import { deflateSync, gzipSync } from 'node:zlib';

function word(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  // Node 18 has no crc32, but a gzip stream ends with the same checksum and a length.
  const checksum = gzipSync(body).subarray(-8).readUInt32LE();
  return Buffer.concat([word(data.length), body, word(checksum)]);
}

/** Each pixel's colour is 0xRRGGBB. */
export function png(width = 700, height = width, colourAt = () => 0) {
  const eightBitColour = Buffer.from([8, 2, 0, 0, 0]);
  const line = 1 + 3 * width;
  const lines = Buffer.alloc(height * line);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) lines.writeUIntBE(colourAt(x, y), y * line + 1 + 3 * x, 3);
  }
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(width), word(height), eightBitColour])),
    chunk('IDAT', deflateSync(lines, { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** The same file, with the EXIF orientation of a photograph that was taken sideways. */
export function sideways(file) {
  const exif = Buffer.from('4d4d002a00000008' + '0001011200030000000100060000' + '00000000', 'hex');
  const afterHeader = 33;
  const parts = [file.subarray(0, afterHeader), chunk('eXIf', exif), file.subarray(afterHeader)];
  return Buffer.concat(parts);
}
