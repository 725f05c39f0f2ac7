import type { Page } from '@playwright/test';
import { LANGUAGES, type Language } from '../../src/i18n/languages';
import { SCREEN_SIZES } from '../felt/screen-sizes';
import { dealtRecord, storeRecords } from './screens-rounds';
import { clippedText, drawn, resize, visit } from './support/screens';
import { expect, SHOTS, test } from './support/test';

/** The coach's longest line in each language, with the longest seat and large sums in it. */
const LONGEST: Readonly<Record<Language, string>> = {
  en: 'The Head that you marked stands. Count counter-clockwise to 18, starting with the banker as 1. Empty seats count, and so do you. Drag the Dragon Head, the second stack from the right, to where the count ends: the second seat from the right.',
  ko: '오른쪽 두 번째 자리의 핸드를 뱅커 핸드와 비교하세요. 하이는 하이와, 로우는 로우와 비교합니다. 플레이어가 하나만 이기면 “PUSH”(푸시)를 탭하고, 하나도 못 이기면 벳을 풀로 끌어 넣으세요. 둘 다 이긴 핸드는 마지막에 페이합니다.',
  'zh-Hans':
    '庄家（右起第二座）净赢庄池的 $12,000 减去投入的 $1,250。净赢额的佣金为 5%，按 $0.25 就近取整。点按筹码盘里的筹码凑出佣金，再点“佣金”。',
};

/** A round has the widest tally, and opens its keypad. A lesson has the fullest bar of buttons. */
const TABLES = {
  'pai-gow-dice': '?game=pai-gow#/round/dice',
  'pai-gow-machine': '?seed=fit&mode=guided&shuffle=machine',
  'pai-gow-lesson': '?game=pai-gow#/lesson/set-hand',
  'sic-bo-lesson': '?game=sic-bo#/lesson/shake',
  'bo-bing-lesson': '?game=bo-bing#/lesson/throws',
};

/** Runs in the page. */
function misfits(line: string): string[] {
  const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();
  const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];
  const nameOf = (element: HTMLElement): string => element.dataset.handle ?? (element.textContent || element.className);
  const within = (inner: DOMRect, outer: DOMRect): boolean =>
    Math.min(inner.left - outer.left, inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom) >
    -1;
  const meet = (a: DOMRect, b: DOMRect): boolean =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  const [stage, coach, screen] = [all('.stage')[0], all('[data-coach]')[0], new DOMRect(0, 0, innerWidth, innerHeight)];
  const before = JSON.stringify(boxOf(stage));
  coach.replaceChildren(line);

  const parts = all('.coach-bar button, .coach h1, [data-coach], .tally, .call-bar > button, .stage');
  const buttons = parts.filter((part) => part.matches('button'));
  const things = all('[data-handle]').map((thing) => {
    const { x, y, width, height } = boxOf(thing);
    return { thing, middle: new DOMRect(x + width / 2 - 5, y + height / 2 - 5, 10, 10) };
  });
  const [keypad] = all('.keypad');
  const read = things.filter(({ thing }) => /^(dice|display)$/.test(nameOf(thing)));
  return [
    ...(JSON.stringify(boxOf(stage)) === before ? [] : ['the table moved']),
    ...(parseFloat(getComputedStyle(coach).fontSize) >= 14.9 ? [] : ['the line is small']),
    ...all('.coach, .coach > *').flatMap((text) =>
      text.scrollHeight > text.clientHeight + 2 ? `${nameOf(text)} is cut` : [],
    ),
    ...[...parts, ...all('.keypad')].flatMap((part) =>
      within(boxOf(part), screen) ? [] : `${nameOf(part)} is off the screen`,
    ),
    ...parts.flatMap((part, at) =>
      parts
        .slice(at + 1)
        .flatMap((other) => (meet(boxOf(part), boxOf(other)) ? `${nameOf(part)} meets ${nameOf(other)}` : [])),
    ),
    ...buttons.flatMap((each) =>
      Math.min(each.offsetWidth, each.offsetHeight) < 44 ? `${nameOf(each)} is small` : [],
    ),
    ...things.flatMap(({ thing, middle }) => (within(middle, boxOf(stage)) ? [] : `${nameOf(thing)} is off the table`)),
    ...read.flatMap(({ thing }) =>
      keypad && meet(boxOf(keypad), boxOf(thing)) ? `the keypad covers ${nameOf(thing)}` : [],
    ),
  ];
}

async function openTable(page: Page, address: string, language: Language): Promise<void> {
  await visit(page, `./${address.replace('?', `?renderer=canvas&animate=0&lang=${language}&`)}`);
  await page.locator('[data-actions]').waitFor();
  await page.tap(address.includes('lesson') ? '[data-skip]' : '[data-call=number]');
  await page.evaluate(() => document.querySelector<HTMLElement>('[data-handle=chip-500]')?.click());
  await page.evaluate(() => document.fonts.ready);
}

for (const language of LANGUAGES) {
  test(`in ${language}, the bars hold their buttons and the longest line, clear of the table`, async ({ page }) => {
    await storeRecords(page, [dealtRecord('dice', { until: 'call-number' })]);
    await page.goto(`./?lang=${language}`);
    for (const [name, address] of Object.entries(TABLES)) {
      await openTable(page, address, language);
      for (const size of SCREEN_SIZES) {
        await resize(page, size);
        for (const large of [false, true]) {
          await page.evaluate((on) => document.documentElement.toggleAttribute('data-large-text', on), large);
          await drawn(page);
          const where = `${name}-${language}-${size.width}x${size.height}${large ? '-large' : ''}`;
          expect
            .soft([...(await page.evaluate(misfits, LONGEST[language])), ...(await clippedText(page))], where)
            .toEqual([]);
          if (SHOTS) await page.screenshot({ path: `${SHOTS}/layout-${where}.png` });
        }
      }
    }
  });
}
