import { expect, test, type Page } from '@playwright/test';
import { DAY_MS, utcDay } from '../../src/formats/day';
import { DAYS_A_WEEK, type Assignment } from '../../src/school/homework/assignment';
import { grouped, percentile } from './measure';
import { countStored, onDisk, writePlainly } from './on-disk';
import { EXERCISES_A_DAY, practiceHistory, roundAt, ROUNDS_A_DAY } from './practice-history';
import { beside, type Build } from './release';
import { hold } from './target';

const DAYS = 30;
const TIMES = 10;
const MOST_GROWTH = 1.5;
const VISITS = 7;
const LEARNER = 'a';

/** Notes the frame after "Up next" and the list of rounds are both on the screen. */
function watchHome(learner: string): void {
  localStorage.setItem('dragon-head.learner', learner);
  const usable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.up-next.ready') || !document.querySelector('.past')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  Object.assign(window, { usable });
}

async function visit(page: Page, game: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(`./?game=${game}`, { waitUntil: 'commit' });
  return page.evaluate<number>('usable');
}

/** The app adds a round's evidence when its scorecard is first opened, so each visit has something new to count. */
async function finishRound(page: Page, id: string): Promise<void> {
  const before = await countStored(page, 'evidence');
  await writePlainly(page, { rounds: [roundAt(LEARNER, id, Date.now(), 1)] });
  await page.goto(`./?game=pai-gow#/round/${id}`);
  await expect.poll(() => countStored(page, 'evidence')).toBe(before + 1);
}

async function fill(page: Page, days: number): Promise<void> {
  await page.addInitScript(watchHome, LEARNER);
  for (const game of ['sic-bo', 'pai-gow']) await visit(page, game);
  await writePlainly(page, practiceHistory(LEARNER, days, Date.now()));
  await page.goto('about:blank');
}

const CASES = {
  usual: 'The home screen',
  other: 'The home screen of a game that they have never dealt',
  first: 'The first visit after a restore or an update',
};

/** Gives the visits with the short history, and those with the long. They take turns, so that a slow spell falls on both. */
function withBothHistories<T>(
  build: Build,
  prepare: (page: Page, days: number) => Promise<void>,
  measure: (page: Page, turn: number) => Promise<T>,
): Promise<T[][]> {
  return onDisk(build, (short) =>
    onDisk(build, async (long) => {
      await prepare(short, DAYS);
      await prepare(long, DAYS * TIMES);
      const visits: T[][] = [[], []];
      for (let turn = 0; turn < VISITS; turn++)
        for (const [index, page] of [short, long].entries()) {
          visits[index].push(await measure(page, turn));
          await page.goto('about:blank');
        }
      return visits;
    }),
  );
}

async function visitEach(page: Page, turn: number): Promise<Partial<Record<keyof typeof CASES, number>>> {
  const first = turn === 0 ? { first: await visit(page, 'pai-gow') } : {};
  const other = await visit(page, 'sic-bo');
  await finishRound(page, `new-${turn}`);
  const usual = await visit(page, 'pai-gow');
  await expect(page.locator('.past-round')).toHaveCount(8);
  return { ...first, other, usual };
}

test(`the home screen, with ${TIMES} times the history`, async () => {
  const times = {
    release: await withBothHistories('release', fill, visitEach),
    today: await withBothHistories('today', fill, visitEach),
  };
  const sizes = (aDay: number) => `${grouped(DAYS * aDay)} and ${grouped(DAYS * TIMES * aDay)}`;
  console.log(`The histories have ${sizes(ROUNDS_A_DAY)} rounds, and ${sizes(EXERCISES_A_DAY)} exercises.`);
  for (const [name, what] of Object.entries(CASES)) {
    const [release, today] = [times.release, times.today].map((both) =>
      both.map((each) =>
        percentile(
          each.flatMap((visits) => visits[name] ?? []),
          50,
        ),
      ),
    );
    const growth = { release: release[1] / release[0], today: today[1] / today[0] };
    const figure = beside(growth, (each) => `${each.toFixed(2)} times as slow`);
    if (name === 'first') console.log(`${what}, which reads every record: ${figure}`);
    else hold(`${what}, with ${TIMES} times the history`, figure, `${MOST_GROWTH} times`, growth.today <= MOST_GROWTH);
    for (const [index, length] of ['short', 'long'].entries())
      console.log(
        `  ${length}: ${beside({ release: release[index], today: today[index] }, (ms) => `${grouped(ms)} ms`)}`,
      );
  }
});

/** A learner's place at a school that is out of reach, and a drill of homework for each week of their history. */
function schoolOf(days: number, now: number) {
  const assignments = Array.from({ length: days / DAYS_A_WEEK + 1 }, (_, week): Assignment => {
    const setAt = now - (days - week * DAYS_A_WEEK) * DAY_MS;
    const deadline = setAt + DAYS_A_WEEK * DAY_MS;
    const tasks = [{ kind: 'skill', skill: 'commission', items: 10 }] as const;
    return {
      id: `h${week}`,
      game: 'pai-gow',
      tasks,
      note: '',
      due: utcDay(deadline),
      deadline,
      setAt,
      houses: ['h'],
      plan: null,
    };
  });
  const kept = {
    'member/p': { version: 1, person: 'p', learner: LEARNER, name: 'Ann', state: 'in' },
    'briefing/p': { person: { id: 'p', name: 'Ann' }, homework: { version: '1' }, roomRound: null, sitting: null },
    'homework/p': { person: 'p', version: '1', now, offset: 0, houses: [], assignments },
  };
  return Object.entries(kept).map(([id, value]) => ({ id, value }));
}

async function fillAtSchool(page: Page, days: number): Promise<void> {
  await page.addInitScript(watchHome, LEARNER);
  await visit(page, 'pai-gow');
  const { evidence, ...others } = practiceHistory(LEARNER, days, Date.now());
  const stamped = evidence.map((each) => ({ ...each, school: { heard: each.at, house: 'h' } }));
  const keys = [...others.rounds.map(({ id }) => `round/${id}`), ...evidence.map(({ id }) => `evidence/${id}`)];
  const sent = keys.map((key) => ({ id: `sent/p/${key}`, value: true }));
  await writePlainly(page, { ...others, evidence: stamped, school: [...schoolOf(days, Date.now()), ...sent] });
  await page.evaluate(() => localStorage.setItem('dragon-head.school', 'joined'));
  await visit(page, 'pai-gow');
}

// The first release has no school.
test(`the home screen at a school, with ${TIMES} times the history`, async () => {
  const [short, long] = await withBothHistories('today', fillAtSchool, async (page, turn) => {
    await visit(page, 'pai-gow');
    await finishRound(page, `new-${turn}`);
    const ms = await visit(page, 'pai-gow');
    await expect(page.locator('[data-school-next=homework]')).toBeVisible();
    return ms;
  });
  const times = [short, long].map((each) => percentile(each, 50));
  const growth = times[1] / times[0];
  const figure = `${growth.toFixed(2)} times as slow, from ${times.map((ms) => `${grouped(ms)} ms`).join(' to ')}`;
  hold(
    `The home screen at a school, with ${TIMES} times the history`,
    figure,
    `${MOST_GROWTH} times`,
    growth <= MOST_GROWTH,
  );
});
