import { Deflate, Inflate } from 'pako';

// These use pako and not fflate, which does not check a gzip's checksum, and so would restore a damaged backup.
function transformerFor(format: string, codec: Deflate | Inflate): Transformer<Uint8Array, Uint8Array> {
  // A library that asks for another format catches this error, and then uses its own code.
  if (format !== 'gzip') throw new TypeError(`${format} is not supported.`);
  const push = (bytes: Uint8Array, last: boolean): void => {
    if (!codec.push(bytes, last)) throw new TypeError(codec.msg);
  };
  return {
    start(controller) {
      codec.onData = (bytes: Uint8Array) => controller.enqueue(bytes);
    },
    transform: (bytes) => push(bytes, false),
    flush: () => push(new Uint8Array(), true),
  };
}

/** Stands in for `CompressionStream`. */
export class GzipStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: string) {
    super(transformerFor(format, new Deflate({ gzip: true })));
  }
}

/** Stands in for `DecompressionStream`. */
export class GunzipStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: string) {
    super(transformerFor(format, new Inflate()));
  }
}
