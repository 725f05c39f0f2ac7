import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { GunzipStream, GzipStream } from '../../../src/ui/older-browsers/gzip-streams';

const TEXT = Array.from({ length: 50_000 }, (_, at) => `기록 ${at ** 2}`).join();

async function through(stream: TransformStream, bytes: Uint8Array): Promise<Buffer> {
  const pieces = Array.from({ length: Math.ceil(bytes.length / 9999) }, (_, at) =>
    bytes.slice(at * 9999, (at + 1) * 9999),
  );
  return Buffer.from(await new Response(ReadableStream.from(pieces).pipeThrough(stream)).arrayBuffer());
}

test('what an older browser packs, another unpacks, and the other way round', async () => {
  expect(gunzipSync(await through(new GzipStream('gzip'), Buffer.from(TEXT))).toString()).toBe(TEXT);
  expect((await through(new GunzipStream('gzip'), gzipSync(TEXT))).toString()).toBe(TEXT);
});

test('a file that is cut short, or has one letter changed, is refused', async () => {
  const packed = gzipSync(TEXT, { level: 0 });
  for (const damaged of [packed.subarray(0, -3), packed.subarray(0, 5000), packed.with(100, packed[100] ^ 1)])
    await expect(through(new GunzipStream('gzip'), damaged)).rejects.toThrow(TypeError);
});
