import { unzlibSync } from 'fflate';

const WOFF = { header: 44, entry: 20 };
const SFNT = { header: 12, entry: 16 };

/** Unpacks a WOFF font once. Given one packed, fontkit inflates its whole glyph table again for every glyph. */
export function unpackWoff(woff: Uint8Array): Uint8Array {
  const from = new DataView(woff.buffer, woff.byteOffset, woff.byteLength);
  const tables = from.getUint16(12);
  const font = new Uint8Array(from.getUint32(16));
  const to = new DataView(font.buffer);
  to.setUint32(0, from.getUint32(4));
  to.setUint16(4, tables);
  let offset = SFNT.header + tables * SFNT.entry;
  for (let i = 0; i < tables; i++) {
    const [tag = 0, start = 0, packed = 0, length = 0, checksum = 0] = [0, 4, 8, 12, 16].map((at) =>
      from.getUint32(WOFF.header + i * WOFF.entry + at),
    );
    const data = woff.subarray(start, start + packed);
    font.set(packed < length ? unzlibSync(data) : data, offset);
    [tag, checksum, offset, length].forEach((value, field) =>
      to.setUint32(SFNT.header + i * SFNT.entry + field * 4, value),
    );
    offset += Math.ceil(length / 4) * 4;
  }
  return font;
}
