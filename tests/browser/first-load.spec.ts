import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GAMES } from '../../src/app/games';
import { BUILT } from './support/site';
import { expect, test } from './support/test';

const SRC = resolve(import.meta.dirname, '../../src');
const SOURCES = readdirSync(SRC, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => ({ name: name.replaceAll('\\', '/'), text: readFileSync(join(SRC, name), 'utf8') }));

/** The names and sentences that only one game has, outside what the home screen shows of it. Minifying leaves such strings alone. */
function fingerprints(game: string): string[] {
  const isOwn = (name: string): boolean => name.includes(`/${game}/`) && !/\/(ui\/index|home)\.ts$/.test(name);
  const elsewhere = SOURCES.flatMap(({ name, text }) => (isOwn(name) ? [] : text)).join();
  return SOURCES.filter(({ name }) => isOwn(name))
    .flatMap(({ text }) => [...text.matchAll(/'([a-z]{3,}-[a-z-]{7,}|[A-Z][\w ,]{24,}\.)'/g)].map((match) => match[1]!))
    .filter((text) => !elsewhere.includes(text));
}

for (const { id } of GAMES) {
  test(`opening ${id} fetches nothing of another game`, async ({ page }) => {
    const scripts: Promise<string>[] = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
    await page.goto(`./?game=${id}&renderer=canvas&animate=0`);
    await page.locator('[data-up-next]').waitFor();
    await page.locator('[data-start]').tap();
    await page.locator('[data-actions]').waitFor();
    const fetched = (await Promise.all(scripts)).join();

    const found = (game: string): string[] => fingerprints(game).filter((text) => fetched.includes(text));
    expect(found(id).length).toBeGreaterThan(20);
    expect(GAMES.flatMap((other) => (other.id === id ? [] : found(other.id)))).toEqual([]);
  });
}

test('with no school, the app neither loads nor calls anything of one', async ({ page }) => {
  const paths = new Set<string>();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  const isOfSchool = (path: string) =>
    path.startsWith('/api/') ||
    (path.endsWith('.js') && /\/api\/|schoolUnreachable/.test(readFileSync(join(BUILT, path), 'utf8')));
  const open = async (screen: string) => {
    await page.goto('about:blank');
    await page.goto(`./?renderer=canvas&animate=0${screen}`, { waitUntil: 'networkidle' });
  };
  for (const screen of ['', '&seed=a', '#/lesson/compare', '#/drill/count', '#/settings', '#/learners', '#/supervisor'])
    await open(screen);
  expect([...paths].filter(isOfSchool)).toEqual([]);
  await open('#/join');
  expect([...paths].filter(isOfSchool)).not.toEqual([]);
});
