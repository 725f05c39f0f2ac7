import type { Names } from './script-names';
import { APIS, isSupplied, lacking, MDN, nameOf, type Api } from './support-data';

const PATTERNS: Readonly<Record<string, RegExp>> = {
  'a lookbehind': /(?<!\\)\(\?<[=!]/,
  'a modifier in a regular expression': /(?<!\\)\(\?(-?[ims]+|[ims]+-[ims]+):/,
};

/** Calls that give an iterator, whose helpers have the names of an array's methods. */
const ITERATORS = ['values()', 'keys()', 'entries()', 'matchAll(…)'];

const PROPS = ['inert', 'popover'];

const EVERYWHERE = new Set(APIS.flatMap((api) => (api.owner && api.lacking.length === 0 ? api.name : [])));
/** A class that some browser lacks is found where it is made, or where its instance is got. */
const UNSURE = new Set(APIS.flatMap((api) => (!api.owner && api.lacking.length > 0 ? api.name : [])));
const MISSING = APIS.filter((api) => api.lacking.length > 0 && !UNSURE.has(api.owner ?? ''));

function isUsed({ owner, name, isStatic }: Api, names: Names, defined: ReadonlySet<string>): boolean {
  if (!owner) return names.globals.has(name);
  if (isStatic) return names.members.has(`${owner}.${name}`);
  // `navigator.locks` says whose member it is. Elsewhere a name counts only if nothing else has one like it.
  if (names.members.has(`${owner.toLowerCase()}.${name}`)) return true;
  // Preact sets an element's property from a key of the same name.
  if (owner === 'HTMLElement' && PROPS.includes(name) && names.defined.has(name)) return true;
  if (owner === 'Iterator' && ITERATORS.some((call) => names.members.has(`${call}.${name}`))) return true;
  return names.members.has(name) && !EVERYWHERE.has(name) && !defined.has(name);
}

function styleFaults({ members }: Names): string[] {
  return [...members]
    .filter((member) => member.startsWith('style.'))
    .filter((member) => {
      const property = member.slice('style.'.length).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      return lacking(MDN.css.properties[property]).length > 0;
    });
}

interface Setting {
  /** The members that other scripts of the app give to their own objects. */
  readonly defined?: ReadonlySet<string>;
  /** False for a script that runs before any polyfill. */
  readonly supplied?: boolean;
}

/** What a script uses that one of the oldest browsers lacks. */
export function scriptFaults(names: Names, { defined = names.defined, supplied = true }: Setting = {}): string[] {
  const apis = MISSING.filter(
    (api) => !(supplied && isSupplied(api)) && !names.tested.has(api.name) && isUsed(api, names, defined),
  );
  const patterns = Object.keys(PATTERNS).filter((what) => names.texts.some((text) => PATTERNS[what].test(text)));
  return [...new Set([...names.syntax, ...patterns, ...apis.map(nameOf), ...styleFaults(names)])];
}
