import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { builtFaults } from './built-faults';
import { scriptFaults } from './script-faults';
import { namesIn } from './script-names';
import { styleFaults } from './style-faults';

test.each([
  ['/(?<=a)b/.test(x)', 'a lookbehind'],
  ['RegExp(`(?<!a)b`, `u`)', 'a lookbehind'],
  ['RegExp(`[a]`, `v`)', 'the v flag'],
  ['class A { static { f() } }', 'a static block'],
  ['await f()', 'await outside a function'],
  ['Object.groupBy(a, f)', 'Object.groupBy'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['a.isSubsetOf(b)', 'Set.isSubsetOf'],
  ['a.values().map(f)', 'Iterator.map'],
  ['new Intl.DurationFormat()', 'Intl.DurationFormat'],
  ['new OffscreenCanvas(1, 1)', 'OffscreenCanvas'],
  ['window.requestIdleCallback(f)', 'requestIdleCallback'],
  ['crypto.randomUUID()', 'Crypto.randomUUID'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['URL.canParse(a)', 'URL.canParse'],
  ['pen.roundRect(0, 0, 1, 1, 1)', 'CanvasRenderingContext2D.roundRect'],
  ['a.inert = true', 'HTMLElement.inert'],
  ['h(`div`, { inert: true })', 'HTMLElement.inert'],
  ['a.style.translate = b', 'style.translate'],
])('a script with %s is caught', (code, fault) => expect(scriptFaults(namesIn(code))).toContain(fault));

test.each([
  'a.toSorted().at(-1)',
  'Object.values(a).map(f)',
  'if (typeof OffscreenCanvas < `u`) new OffscreenCanvas(1, 1)',
  'a.checkVisibility?.()',
  'class Highlight {}; new Highlight()',
  '/(?<name>a)/.test(b)',
])('a script with %s passes', (code) => expect(scriptFaults(namesIn(code))).toEqual([]));

test.each([
  ['a:has(b) { color: red }', ':has'],
  ['a { & b { color: red } }', 'nesting'],
  ['a { color: color-mix(in srgb, red, var(--b)) }', 'color-mix()'],
  ['@container (min-width: 1px) { a { color: red } }', '@container'],
  ['@layer a { a { color: red } }', '@layer'],
  ['a { height: calc(100dvh - 1px) }', 'dvh'],
  ['a { --b: 2lh }', 'lh'],
  ['a { translate: 1px }', 'translate'],
  ['a { grid-template-columns: subgrid }', 'grid-template-columns: subgrid'],
  ['a { display: flex; align-items: end }', 'align-items: end'],
  ['@media (width < 1px) { a { color: red } }', 'a range in @media'],
])('a style sheet with %s is caught', (css, fault) => expect(styleFaults(css)).toEqual([fault]));

test.each([
  '@supports selector(:has(a)) { a:has(b) { color: red } }',
  'a { height: 100vh; height: 100dvh }',
  'a { -webkit-user-select: none; user-select: none }',
])('a style sheet with %s passes', (css) => expect(styleFaults(css)).toEqual([]));

test('a worker and the service worker cannot count on the page’s polyfills', () => {
  const folder = mkdtempSync(join(tmpdir(), 'dragon-head-built-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'page.js'), 'a.toSpliced(); new Worker(new URL(`aside.js`, import.meta.url))');
  for (const name of ['aside.js', 'sw.js']) writeFileSync(join(folder, name), 'a.toSpliced()');
  expect(builtFaults(folder).toSorted()).toEqual(['aside.js: Array.toSpliced', 'sw.js: Array.toSpliced']);
});
