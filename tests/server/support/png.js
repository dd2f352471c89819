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

/** A black square. */
export function png(side = 700) {
  const eightBitGrey = Buffer.from([8, 0, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(side), word(side), eightBitGrey])),
    chunk('IDAT', deflateSync(Buffer.alloc(side * (side + 1)))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
