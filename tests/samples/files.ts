import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Each release that stored something new has a numbered folder, which never changes once it is released. */
const FOLDERS = readdirSync(import.meta.dirname).filter((name) => /^\d+$/.test(name));

export function samplePath(...path: string[]): string {
  return join(import.meta.dirname, ...path);
}

export function sampleJson(...path: string[]) {
  return JSON.parse(readFileSync(samplePath(...path), 'utf8'));
}

const KINDS = ['rounds', 'seeds', 'spins', 'papers', 'results', 'bookmarks'] as const;

/**
 * `<kind>.json` names each sample, and holds what the release made of it as `dealt` and `judged`. A sample that is a
 * file of its own lies in the folder `<kind>`.
 */
export const SAMPLES = FOLDERS.flatMap((folder) =>
  KINDS.filter((kind) => existsSync(samplePath(folder, `${kind}.json`))).flatMap((kind) =>
    Object.entries<object>(sampleJson(folder, `${kind}.json`)).map(([own, fields]) => {
      const name = `${folder}/${kind}/${own}`;
      return {
        name,
        kind,
        ...fields,
        ...(existsSync(samplePath(`${name}.json`)) && { file: sampleJson(`${name}.json`) }),
      };
    }),
  ),
);

export function samplesOf(kind: (typeof KINDS)[number]) {
  return SAMPLES.filter((sample) => sample.kind === kind);
}

export function sampleNamed(name: string) {
  const sample = SAMPLES.find((each) => each.name === name);
  if (!sample) throw new Error(`There is no sample ${name}.`);
  return sample;
}
