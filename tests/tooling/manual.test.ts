import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)));
const proseOf = (page: string): string => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');

const PAGES = ['README.md', ...filesIn('docs').filter((name) => name.endsWith('.md'))];
const LINKS = PAGES.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, heading]) => ({
    page,
    file: path ? join(dirname(page), path) : page,
    heading,
  })),
);

/** The ids that GitHub gives to a page's headings. */
function headingsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, words]) =>
    words
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test('every link in the manual leads to a file that exists, and to a heading that it has', () => {
  expect(LINKS).toContainEqual({ page: 'README.md', file: join('docs', 'README.md'), heading: undefined });
  const broken = LINKS.filter(
    ({ file, heading }) => !existsSync(file) || (heading && !headingsOf(file).includes(heading)),
  );
  expect(broken).toEqual([]);
});

test('every picture is shown on some page', () => {
  const shown = new Set(LINKS.map(({ file }) => file).filter((file) => file.endsWith('.png')));
  expect([...shown].sort()).toEqual(filesIn('docs/pictures').sort());
});

test('the contents page lists every page', () => {
  const contents = join('docs', 'README.md');
  const listed = LINKS.filter(({ page }) => page === contents).map(({ file }) => file);
  expect(PAGES.filter((page) => !['README.md', contents, ...listed].includes(page))).toEqual([]);
});
