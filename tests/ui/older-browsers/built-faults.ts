import { parse } from 'acorn';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { scriptFaults } from './script-faults';
import { namesIn } from './script-names';
import { styleFaults } from './style-faults';

const ES5 = /^(gate|too-old)-/;
/** These files name missing features on purpose. */
const POLYFILLS = /^(polyfills|es2023)-/;
/** Phaser gives its objects so many members that they would hide a browser's. */
const PHASER = /^phaser-/;

/** Everything that a built app uses and one of the oldest browsers lacks, as `file: what`. Hashes are left out. */
export function builtFaults(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(js|css)$/.test(path))
    .map((path) => ({ name: basename(path), text: readFileSync(join(folder, path), 'utf8') }));
  const scripts = files.filter(({ name }) => name.endsWith('.js'));
  const names = new Map(scripts.map(({ name, text }) => [name, namesIn(text)]));
  const defined = new Set([...names].flatMap(([name, each]) => (PHASER.test(name) ? [] : [...each.defined])));
  const workers = scripts.flatMap(({ text }) => text.match(/new Worker\(.{0,200}/g) ?? []).join();

  const faultsOf = (name: string, text: string): string[] => {
    const own = names.get(name);
    if (!own) return styleFaults(text);
    if (ES5.test(name)) parse(text, { ecmaVersion: 5 });
    if (POLYFILLS.test(name)) return [...own.syntax];
    const supplied = name !== 'sw.js' && !workers.includes(name) && !ES5.test(name);
    return scriptFaults(own, { defined: PHASER.test(name) ? own.defined : defined, supplied });
  };
  return files.flatMap(({ name, text }) =>
    faultsOf(name, text).map((fault) => `${name.replace(/-[\w-]{8}\./, '.')}: ${fault}`),
  );
}
