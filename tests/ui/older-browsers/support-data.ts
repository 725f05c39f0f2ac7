import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { createRequire } from 'node:module';
import { OLDEST } from '../../../.config/build/older-browsers';

export const MDN: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

export type Browser = keyof typeof OLDEST;
const BROWSERS = Object.keys(OLDEST) as Browser[];

function reached(version: string | false | undefined, oldest: string): boolean {
  return Boolean(version) && parseFloat(String(version).replace('≤', '')) <= parseFloat(oldest);
}

/** The oldest browsers that lack a feature. With `prefixed`, its `-webkit-` form is enough. */
export function lacking(feature: Identifier | undefined, prefixed = false): Browser[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const holds = (way: SimpleSupportStatement, oldest: string): boolean =>
    reached(way.version_added, oldest) &&
    !reached(way.version_removed, oldest) &&
    !way.flags &&
    !way.alternative_name &&
    (!way.prefix || prefixed);
  return BROWSERS.filter((browser) => ![support[browser] ?? []].flat().some((way) => holds(way, OLDEST[browser])));
}

export function partsOf(feature: Identifier): [string, Identifier][] {
  return Object.entries(feature).filter(([name]) => name !== '__compat') as [string, Identifier][];
}

/** Something that a script can name: a global, if it has no owner, or else a part of a class or of its instances. */
export interface Api {
  readonly owner?: string;
  readonly name: string;
  readonly isStatic: boolean;
  readonly lacking: readonly Browser[];
}

function apisOf(owner: string, feature: Identifier, isLanguage: boolean): Api[] {
  const members = partsOf(feature).flatMap(([key, part]): Api[] => {
    const name = key.replace(/_static$/, '');
    // The other keys are of events, options and fine points of behaviour.
    if (!/^[a-zA-Z\d]+$/.test(name) || name === owner) return [];
    if (owner === 'Window') return [{ name, isStatic: false, lacking: lacking(part) }];
    // MDN marks a static member only outside the language. Inside it, the specification's address tells.
    const isStatic = isLanguage ? !/prototype|properties-of/.test(String(part.__compat?.spec_url)) : name !== key;
    return [{ owner, name, isStatic, lacking: lacking(part) }];
  });
  return [{ name: owner, isStatic: false, lacking: lacking(feature) }, ...members];
}

export const APIS: readonly Api[] = [
  ...partsOf(MDN.javascript.builtins).flatMap(([name, feature]) => apisOf(name, feature, true)),
  ...partsOf(MDN.javascript.builtins.Intl).flatMap(([name, feature]) => apisOf(name, feature, true).slice(1)),
  ...partsOf(MDN.api).flatMap(([name, feature]) => apisOf(name, feature, false)),
];

export function nameOf({ owner, name }: Api): string {
  return owner ? `${owner}.${name}` : name;
}

const SUPPLIED =
  /^((Typed)?Array\.(at|findLast|findLastIndex|toReversed|toSorted|toSpliced|with)|String\.at|Object\.hasOwn|structuredClone|(C|Dec)ompressionStream)$/;

/** Whether `src/ui/older-browsers` gives it to a page. A browser test takes each away, and sees that it comes back. */
export function isSupplied(api: Api): boolean {
  return SUPPLIED.test(nameOf(api));
}
