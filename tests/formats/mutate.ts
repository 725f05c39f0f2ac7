import { between, pick, type Random } from '../../src/engine/random';

const ODD_VALUES: readonly unknown[] = [
  null,
  true,
  0,
  -1,
  0.5,
  7,
  53,
  1e308,
  2 ** 53,
  '',
  'x',
  '__proto__',
  'constructor',
  '{{a}}$t(a)',
  '\ud800',
  'x'.repeat(5000),
  [],
  [[]],
  {},
  { length: 1e9 },
];

/** A copy of some JSON with one value, anywhere in it, replaced, removed or repeated. */
export function mutateJson(value: unknown, random: Random): unknown {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0 || random() < 0.1) {
    return typeof value === 'number' && random() < 0.5 ? value + between(random, -3, 3) : pick(random, ODD_VALUES);
  }
  const entries = Object.entries(value);
  const at = between(random, 0, entries.length - 1);
  const [key, inner] = entries[at]!;
  const roll = random();
  const changed = entries.toSpliced(
    at,
    1,
    ...(roll < 0.08
      ? []
      : roll < 0.14
        ? [entries[at]!, [`${key}2`, inner] as [string, unknown]]
        : [[key, mutateJson(inner, random)] as [string, unknown]]),
  );
  return Array.isArray(value) ? changed.map(([, each]) => each) : Object.fromEntries(changed);
}

/** Some bytes with a few changed, cut out or repeated. */
export function mutateBytes(bytes: Uint8Array, random: Random): Uint8Array {
  let result = Buffer.from(bytes);
  for (let changes = between(random, 1, 3); changes > 0; changes--) {
    const from = between(random, 0, result.length);
    const to = from + pick(random, [0, 1, 1, 4, 40, result.length]);
    const put = pick(random, [
      Buffer.of(between(random, 0, 255)),
      Buffer.from(pick(random, [...'",;{}[]%&=~.-_09az\n\t'])),
      Buffer.of(),
      result.subarray(from - 9, to),
    ]);
    result = Buffer.concat([result.subarray(0, from), put, result.subarray(to)]);
  }
  return result;
}

export const MONSTERS: readonly Uint8Array[] = [
  '['.repeat(1e6),
  `${'['.repeat(2e5)}${']'.repeat(2e5)}`,
  `${'{"a":'.repeat(1e5)}1${'}'.repeat(1e5)}`,
  `"${'a'.repeat(8e6)}"`,
  '"'.repeat(1e5),
  ','.repeat(1e6),
  'As '.repeat(1e6),
].map((text) => Buffer.from(text));
