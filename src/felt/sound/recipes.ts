import { stream } from '../../engine/random';

export const SAMPLE_RATE = 22050;

/** One knock, click or rustle: fading noise through a resonator. Times are in seconds. */
interface Grain {
  readonly at: number;
  readonly pitch: number;
  /** The resonator's bandwidth in hertz: narrow rings like clay or brass, wide hisses like paper. */
  readonly width: number;
  readonly decay: number;
  readonly gain: number;
  readonly attack?: number;
}

function repeat(count: number, grain: (index: number) => Grain): Grain[] {
  return Array.from({ length: count }, (_, index) => grain(index));
}

const thud = (at: number, gain: number): Grain => ({ at, pitch: 170, width: 120, decay: 0.025, gain });
const swish = (at: number, gain: number): Grain => ({ at, pitch: 2900, width: 2600, decay: 0.022, attack: 0.02, gain });
const clack = (at: number, pitch: number, gain: number): Grain => ({ at, pitch, width: 170, decay: 0.005, gain });

const RECIPES = {
  card: [swish(0, 0.3), thud(0.04, 0.2)],
  slide: [{ at: 0, pitch: 1500, width: 2200, decay: 0.05, attack: 0.07, gain: 0.22 }],
  flip: [swish(0, 0.3), { at: 0.06, pitch: 1900, width: 1500, decay: 0.008, gain: 0.6 }, thud(0.07, 0.3)],
  riffle: [
    ...repeat(26, (i) => ({
      at: 0.017 * i - 0.00016 * i * i,
      pitch: 2100 + 45 * i,
      width: 1700,
      decay: 0.003,
      gain: 0.5,
    })),
    swish(0.37, 0.25),
    thud(0.45, 0.4),
  ],
  strip: repeat(4, (i) => swish(i * 0.11, 0.3)).concat(repeat(4, (i) => thud(0.05 + i * 0.11, 0.4))),
  chips: repeat(4, (i) => clack(0.055 * i - 0.005 * i * i, 3300 + ((i * 470) % 1100), 0.6 - i * 0.1)),
  chip: [clack(0, 3500, 0.55), clack(0.03, 4200, 0.25)],
  rattle: repeat(11, (i) => clack(i * 0.019 + (i % 3) * 0.006, 1300 + ((i * 730) % 1700), 0.35 + (i % 2) * 0.25)),
  knock: [thud(0, 0.8), clack(0.01, 1500, 0.3), clack(0.05, 2100, 0.2)],
  lid: [2350, 3610].map((pitch) => ({ at: 0, pitch, width: 9, decay: 0.002, gain: 0.16 })),
  porcelain: repeat(13, (i) => ({
    at: 0.1 + 0.062 * i - 0.0021 * i * i,
    pitch: 2480 + (i % 3) * 1130,
    width: 22,
    decay: 0.001,
    gain: 0.34 - i * 0.018,
  })),
  click: [clack(0, 2300, 0.4), thud(0.012, 0.25)],
  bell: [2090, 3140, 5230].map((pitch, i) => ({ at: 0, pitch, width: 2 + i * 2, decay: 0.002, gain: 0.3 - i * 0.09 })),
  chime: [880, 1320].map((pitch, i) => ({ at: i * 0.11, pitch, width: 5, decay: 0.002, gain: 0.16 })),
  gong: [196, 311, 467, 742].map((pitch, i) => ({ at: 0, pitch, width: 1.2 + i, decay: 0.01, gain: 0.34 - i * 0.07 })),
  motor: repeat(22, (i) => ({ at: i * 0.024, pitch: 420 + 9 * i, width: 200, decay: 0.012, gain: 0.22 })),
} satisfies Record<string, readonly Grain[]>;

export type Sound = keyof typeof RECIPES;
export const SOUNDS = Object.keys(RECIPES) as Sound[];

function renderGrain({ pitch, width, decay, attack = 0, gain }: Grain, noise: () => number): Float32Array {
  const samples = new Float32Array(Math.ceil((attack + decay * 7 + 2.2 / width) * SAMPLE_RATE));
  const radius = Math.exp((-Math.PI * width) / SAMPLE_RATE);
  const feedback = 2 * radius * Math.cos((2 * Math.PI * pitch) / SAMPLE_RATE);
  let [last, older, peak] = [0, 0, 0];
  for (let i = 0; i < samples.length; i++) {
    const time = i / SAMPLE_RATE;
    const swell = time < attack ? time / attack : Math.exp((attack - time) / decay);
    [last, older] = [(noise() * 2 - 1) * swell + feedback * last - radius * radius * older, last];
    samples[i] = last;
    peak = Math.max(peak, Math.abs(last));
  }
  return samples.map((sample) => (sample / peak) * gain);
}

/** A sound's samples, from -1 to 1. */
export function synthesise(name: Sound): Float32Array {
  const noise = stream('sound', name);
  const grains = RECIPES[name].map((grain) => ({
    start: Math.round(grain.at * SAMPLE_RATE),
    samples: renderGrain(grain, noise),
  }));
  const mixed = new Float32Array(Math.max(...grains.map(({ start, samples }) => start + samples.length)));
  for (const { start, samples } of grains) {
    samples.forEach((sample, i) => (mixed[start + i] = (mixed[start + i] ?? 0) + sample));
  }
  return mixed.map(Math.tanh);
}
