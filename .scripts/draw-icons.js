// Draws the installed app's icons from assets/icon.svg. Run it after changing that file.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { findChromium } from './chromium.js';

const svg = readFileSync('assets/icon.svg', 'utf8');
// A system cuts these to a shape of its own, so the felt fills the square and the dragon keeps to the middle.
const unframed = svg.replace(/<rect[^>]*>/g, '').replace('viewBox="0 0 128 128"', 'viewBox="-22 -24 172 172"');

// The art has few colours, and a palette halves the icon that the home screen links to.
const COLOURS = 64;

const ICONS = [
  { name: 'icon-192', size: 192, art: svg, ground: 'none' },
  { name: 'icon-512', size: 512, art: svg, ground: 'none' },
  { name: 'icon-maskable', size: 512, art: unframed, ground: '#11604a' },
  { name: 'apple-touch-icon', size: 180, art: unframed, ground: '#11604a' },
];

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
for (const { name, size, art, ground } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin: 0; display: grid; background: ${ground}">${art}</body>`);
  const drawn = UPNG.decode(await page.screenshot({ omitBackground: true }));
  writeFileSync(`assets/install/${name}.png`, new Uint8Array(UPNG.encode(UPNG.toRGBA8(drawn), size, size, COLOURS)));
}
await browser.close();
