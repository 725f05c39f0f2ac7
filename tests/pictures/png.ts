import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import UPNG from 'upng-js';

export interface Frame {
  /** A screenshot. */
  readonly png: Buffer;
  /** How long it shows, if there are several. */
  ms: number;
}

/** The palette is chosen from at most so many frames. Choosing it from hundreds takes minutes. */
const SAMPLES = 12;

const pixelsOf = ({ png }: Frame): Uint32Array => new Uint32Array(UPNG.toRGBA8(UPNG.decode(png))[0]);

function distance(one: number, other: number): number {
  let sum = 0;
  for (let shift = 0; shift < 24; shift += 8) sum += (((one >>> shift) & 255) - ((other >>> shift) & 255)) ** 2;
  return sum;
}

/** Gives the nearest colour to any other, from the palette that suits these frames. */
function paletteFor(frames: readonly Frame[], colours: number): (colour: number) => number {
  const samples = frames.filter((_, i) => i % Math.ceil(frames.length / SAMPLES) === 0);
  const { plte } = UPNG.quantize(
    samples.map((frame) => pixelsOf(frame).buffer),
    colours,
  );
  const palette: number[] = plte.map(({ est }) => est.rgba | 0xff000000);
  const known = new Uint32Array(2 ** 24);
  return (colour) =>
    (known[colour & 0xffffff] ||= palette.reduce((best, each) =>
      distance(each, colour) < distance(best, colour) ? each : best,
    ));
}

/** Writes one of the manual's pictures. Several frames make an animated PNG, which browsers play in an `<img>`. */
export function savePicture(name: string, frames: readonly Frame[], colours: number): number {
  const { width, height } = UPNG.decode(frames[0]!.png);
  const nearest = paletteFor(frames, colours);
  const pixels = frames.map((frame) => pixelsOf(frame).map(nearest).buffer);
  const delays = frames.map(({ ms }) => ms);
  const file = new Uint8Array(UPNG.encode(pixels, width, height, 0, delays));
  writeFileSync(resolve(import.meta.dirname, `../../docs/pictures/${name}.png`), file);
  return file.length;
}
