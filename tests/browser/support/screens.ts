import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { dealtRecord, storeRecords, WRONG_SETTING } from '../screens-rounds';

export interface Screen {
  readonly name: string;
  /** What follows `#/`. Without one, it is reached from the screen before it. */
  readonly path?: string;
  /** Further parameters of its address. */
  readonly query?: string;
  /** What has to be done before it shows. */
  readonly lead?: (page: Page) => Promise<unknown>;
  /** A selector that matches once it is drawn. None may depend on the language. */
  readonly ready: string;
  /** Selectors to tap in turn after that. */
  readonly taps?: readonly string[];
}

const TABLE = '[data-actions]';
const IDEA = '[data-idea]';
const PAGE = 'main h1';

/** A learner's screens. Each is checked with axe, and in every language offline and for clipped text. */
export const SCREENS: readonly Screen[] = [
  { name: 'home', path: '', ready: '[data-up-next]' },
  { name: 'home-options', path: '', ready: '[data-up-next]', taps: ['[data-more-places]', '[data-more]'] },
  { name: 'settings', path: 'settings', ready: '[data-setting]' },
  { name: 'learners', path: 'learners', ready: '[data-learner]', taps: ['[data-add-learner]'] },
  { name: 'open-link', path: 'open', ready: PAGE, taps: ['[data-open-link]'] },
  { name: 'table', path: 'round/setting', ready: TABLE },
  { name: 'table-rules', path: 'round/setting', ready: TABLE, taps: ['[data-open=rules]'] },
  { name: 'scorecard', path: 'round/misset', ready: '[data-score]' },
  { name: 'replay', path: 'replay/misset', ready: TABLE },
  { name: 'replay-mark', path: 'replay/misset/1', ready: '[data-take-over]' },
  { name: 'course', path: 'course', ready: PAGE },
  { name: 'lesson', path: 'lesson/play', ready: IDEA, taps: ['[data-option]', '[data-term]'] },
  { name: 'lesson-ladder', path: 'lesson/compare', ready: IDEA, taps: ['[data-option]'] },
  { name: 'lesson-set', path: 'lesson/made-hands', ready: TABLE, taps: ['[data-pick]'] },
  { name: 'lesson-hands', path: 'lesson/shuffle', ready: TABLE },
  { name: 'lesson-table', path: 'lesson/joker', ready: TABLE, taps: ['[data-skip]'] },
  { name: 'lesson-chips', path: 'lesson/chip-commission', ready: IDEA, taps: ['[data-option]'] },
  { name: 'lesson-shift', path: 'lesson/fill', ready: IDEA, taps: ['[data-step="0"]'] },
  { name: 'shift', path: 'shift', ready: PAGE },
  { name: 'glance', path: 'drill/read-stack', ready: '.glance' },
  { name: 'drills', path: 'drills', ready: PAGE, taps: ['[data-fold=other-drills] > summary'] },
  { name: 'drill', path: 'drill/house-way', ready: TABLE },
  { name: 'progress', path: 'progress', ready: PAGE, taps: ['[data-fold=figures] > summary'] },
  { name: 'plan', path: 'plan', ready: PAGE },
  { name: 'rule-book', path: 'rules', ready: PAGE },
  { name: 'rule-book-way', path: 'rules/way', ready: PAGE },
  { name: 'checker', path: 'rules/checker', ready: PAGE },
  { name: 'glossary', path: 'rules/glossary', ready: PAGE },
  { name: 'phrasebook', path: 'phrasebook', ready: PAGE },
  { name: 'listening', path: 'phrasebook/listen', ready: PAGE, taps: ['[data-do=start]', '[data-option] >> nth=0'] },
  { name: 'houses', path: 'houses/pai-gow', ready: PAGE },
  { name: 'house-editor', path: 'houses/pai-gow/copy/default', ready: PAGE },
  { name: 'house-comparison', path: 'houses/pai-gow/compare/atlantic-city', ready: PAGE },
  { name: 'house-card', path: 'houses/pai-gow/card/default', ready: PAGE },
  { name: 'today', path: 'today', ready: `${PAGE}, ${TABLE}` },
  { name: 'sic-bo', path: '', query: 'game=sic-bo&seed=every', ready: TABLE },
  { name: 'sic-bo-rules', path: '', query: 'game=sic-bo&seed=every', ready: TABLE, taps: ['[data-open=rules]'] },
  { name: 'bo-bing', path: '', query: 'game=bo-bing&seed=every&extent=short', ready: TABLE },
  { name: 'supervisor', path: 'supervisor', ready: PAGE },
  { name: 'trouble', path: 'nowhere', ready: '.trouble' },
  { name: 'class-hand', path: 'classroom/hand/Jk-Ks-Kd-9h-9c-7s-2c', ready: '[data-actions]' },
  { name: 'worksheet', path: 'classroom/sheet/results/5/monday', ready: '.worksheet' },
];

/** Stores the records that the screens in the list open. */
export function furnish(page: Page): Promise<void> {
  return storeRecords(page, [
    dealtRecord('misset', { slips: WRONG_SETTING }),
    dealtRecord('setting', { until: 'set' }),
  ]);
}

/** Goes to an address as the app's own buttons do, with no load, and waits for the last screen to be gone. */
export async function visit(page: Page, url: string): Promise<void> {
  await page.locator('main').first().waitFor();
  await page.evaluate(async (to) => {
    const last = document.querySelector('main');
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
    while (last?.isConnected) await new Promise((resolve) => setTimeout(resolve));
  }, url);
}

export function drawn(page: Page): Promise<unknown> {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

export async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.setViewportSize(size);
  await drawn(page);
}

export async function openScreen(
  page: Page,
  { name, path, query = '', lead, ready, taps = [] }: Screen,
  language: string,
  afresh: boolean,
): Promise<void> {
  // The name makes each a fresh load, as a change of hash alone would not.
  const url = `./?renderer=canvas&animate=0&lang=${language}&screen=${name}&${query}#/${path}`;
  if (path !== undefined) await (afresh ? page.goto(url) : visit(page, url));
  await lead?.(page);
  await page.locator(ready).first().waitFor({ timeout: 20_000 });
  if (ready !== '.trouble' && (await page.locator('.trouble').isVisible())) throw new Error(`${name} did not open.`);
  for (const selector of taps) await page.locator(selector).first().tap();
  await page.evaluate(() => document.fonts.ready);
}

/** What axe finds, of any impact or of those given. */
export async function axeFaults(page: Page, impacts?: readonly unknown[]): Promise<string[]> {
  // The other mode opens a page of its own each time, which only a page with frames needs.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impacts?.includes(impact) ?? true)
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}

/** Keys and blanks that show where their words should. */
export function rawKeys(page: Page): Promise<string[]> {
  return page.evaluate(() => document.body.innerText.match(/\b[a-z]\w+(\.[a-z][\w-]+){2,}|\{\{.*|\$t\(.*/g) ?? []);
}

/** Text that runs off the side of the screen, out of its button, or past the edge of a box that hides the rest. */
export function clippedText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SLACK = 2;
    const isClipped = (text: Node, parent: HTMLElement): boolean => {
      const range = document.createRange();
      range.selectNodeContents(text);
      const ink = range.getBoundingClientRect();
      // A font's own box may be taller than its line.
      const lead = parseFloat(getComputedStyle(parent).fontSize) / 3;
      for (let box: HTMLElement | null = parent; box; box = box.parentElement) {
        const { overflowX, overflowY, position } = getComputedStyle(box);
        // It is there only for screen readers.
        if (overflowX === 'hidden' && box.clientWidth <= 1) return false;
        if (/auto|scroll/.test(overflowX + overflowY))
          return box.scrollWidth > box.clientWidth + SLACK && !box.matches('nav, [tabindex]');
        if (overflowX === 'visible' && !box.matches('button')) {
          // The boxes round a fixed one do not clip it.
          if (position === 'fixed') break;
          continue;
        }
        const { left, right, top, bottom } = box.getBoundingClientRect();
        if (ink.left < left - SLACK || ink.right > right + SLACK) return true;
        if (ink.top < top - lead || ink.bottom > bottom + lead) return true;
      }
      return ink.left < -SLACK || ink.right > innerWidth + SLACK;
    };
    const found: string[] = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      const words = text.textContent?.trim();
      const parent = text.parentElement;
      if (!words || !parent?.checkVisibility() || parent.closest('option')) continue;
      if (isClipped(text, parent)) found.push(words);
    }
    return found;
  });
}
