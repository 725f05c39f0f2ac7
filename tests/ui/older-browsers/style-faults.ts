import type { Identifier } from '@mdn/browser-compat-data';
import { parse, type Declaration, type Node } from 'postcss';
import { lacking, MDN, partsOf } from './support-data';

const { properties, selectors, types } = MDN.css;
const AT_RULES = MDN.css['at-rules'];

/** MDN gives these units under one name for each family. */
const FAMILIES: readonly [RegExp, string][] = [
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^cq/, 'container_query_length_units'],
];

const FUNCTIONS = new Map([types, types.color, types.gradient, types['easing-function']].flatMap(partsOf));

function found(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name]) => name);
}

function isMissing(feature: Identifier | undefined, prefixed = false): boolean {
  return lacking(feature, prefixed).length > 0;
}

function isGuarded(node: Node | undefined): boolean {
  return node !== undefined && (('name' in node && node.name === 'supports') || isGuarded(node.parent));
}

function declarationFaults(declaration: Declaration): string[] {
  const { prop, parent } = declaration;
  const value = declaration.value.replace(/url\(.*?\)|".*?"|#\w+|--[\w-]+/g, '');
  const others = (parent?.nodes ?? []).slice(0, parent?.index(declaration)).filter((node) => node.type === 'decl');
  const prefixed = others.some((other) => other.prop === `-webkit-${prop}`);
  const property = parent?.type === 'atrule' || prop.startsWith('-') ? undefined : properties[prop];
  if (isMissing(property, prefixed)) return [prop];
  // A browser that cannot read a value keeps the one before it, but it finds that out too late in a `var()`.
  if (others.some((other) => other.prop === prop) && !declaration.value.includes('var(')) return [];
  // A grid has always had `start` and `end`. MDN dates them for a flex box under one property only.
  const isAlignment = (word: string): boolean => /^(align|justify|place)-/.test(prop) && /^(start|end)$/.test(word);
  const display = others.find((other) => other.prop === 'display')?.value;
  const mayBeFlex = display?.includes('flex') ?? prop === 'justify-content';
  const unitOf = (unit: string): Identifier => types.length[FAMILIES.find(([start]) => start.test(unit))?.[1] ?? unit];
  return [
    ...found(value, /([a-z][a-z-]+)(?![\w(-])/g)
      .filter((word) =>
        isAlignment(word)
          ? mayBeFlex && isMissing(properties['justify-content'][word])
          : isMissing(property?.[word], prefixed),
      )
      .map((word) => `${prop}: ${word}`),
    ...found(value, /([a-z-]+)\(/g)
      .filter((name) => isMissing(FUNCTIONS.get(name)))
      .map((name) => `${name}()`),
    ...found(value, /(?<!gradient)\(\s*(from) /g).map(() => 'a relative colour'),
    ...found(value, /\d([a-z]+)\b/g).filter((unit) => isMissing(unitOf(unit))),
  ];
}

/** What a style sheet uses that one of the oldest browsers lacks, outside `@supports` and with no fallback. */
export function styleFaults(css: string): string[] {
  const faults: string[] = [];
  parse(css).walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === 'decl') faults.push(...declarationFaults(node));
    if (node.type !== 'decl' && node.parent?.type === 'rule') faults.push('nesting');
    if (node.type === 'rule') {
      const missing = found(node.selector, /:([a-z][a-z-]*)/g).filter((name) => isMissing(selectors[name]));
      faults.push(...missing.map((name) => `:${name}`));
      if (/:nth-[a-z-]+\([^)]* of\b/.test(node.selector)) faults.push(':nth-child(of)');
    }
    if (node.type === 'atrule') {
      if (isMissing(AT_RULES[node.name])) faults.push(`@${node.name}`);
      if (node.name !== 'media') return;
      if (/[<>]/.test(node.params)) faults.push('a range in @media');
      faults.push(...found(node.params, /\(([a-z-]+)/g).filter((name) => isMissing(AT_RULES.media[name])));
    }
  });
  return [...new Set(faults)];
}
