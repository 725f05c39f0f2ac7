import { describe, expect, test } from 'vitest';
import { dealExercise } from '../../../../src/engine/course';
import { excerpt } from '../../../../src/engine/excerpt';
import { stream } from '../../../../src/engine/random';
import { playPerfectly, replay } from '../../../../src/engine/round';
import { course } from '../../../../src/games/pai-gow/course/course';
import { drillHand, isBorderHand } from '../../../../src/games/pai-gow/course/drill-hands';
import * as x from '../../../../src/games/pai-gow/course/exercises';
import { SIDE_BET_LESSONS } from '../../../../src/games/pai-gow/course/side-bet-lessons';
import { SIDE_BET_SKILLS } from '../../../../src/games/pai-gow/course/side-bet-skills';
import { DEFAULT_HOUSE, HOUSES, type House } from '../../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { JOKER, parseHand, rankOf } from '../../../../src/games/pai-gow/rules/cards';
import { setHand } from '../../../../src/games/pai-gow/rules/house-way';
import { say, t } from '../../../../src/i18n';
import { SLIPS } from '../procedure/slips';
import { UNUSUAL_SLIPS } from '../procedure/unusual-slips';
import '../../../../src/games/pai-gow/words/en';
import '../../../../src/games/pai-gow/ui/learning';

const FACE_UP: House = { ...DEFAULT_HOUSE, name: 'face-up', variant: 'face-up', fortune: null, dragonHand: true };

const CONTRARY: House = {
  ...DEFAULT_HOUSE,
  name: 'contrary',
  shuffle: ['wash', 'riffle', 'box'],
  cut: 'banker-first',
  count: 'clockwise',
  shakes: { min: 4, max: 5 },
  settling: 'losers-first',
  way: WAYS.connecticut,
  wheel: 'lowest',
  limits: { min: 25_000, max: 500_000 },
  commission: { percent: 4, step: 50, rounding: 'down' },
  banking: 'co-bank',
};

const lessonCalled = (id: string) => course.lessons.find((each) => each.id === id)!;
const textOf = (id: string, house: House): string =>
  lessonCalled(id)
    .ideas(house)
    .flatMap(({ says }) => says.map(say))
    .join(' ');

/** Deals an exercise perfectly. Null when the house has no use for it. */
function perfectly(house: House, make: x.Make, seed: string) {
  if (!make(house, stream(seed, 'exercise'))) return null;
  const dealt = dealExercise(paiGow, house, make, seed)!;
  const game = excerpt((dealt.game as typeof paiGow | undefined) ?? paiGow, dealt.span);
  const start = game.start(dealt.house, dealt.scenario, dealt.seed);
  const { state, actions } = playPerfectly(game, start);
  expect([state.complete, state.marks, actions.some(({ type }) => type !== 'wait')]).toEqual([true, [], true]);
  return { game, dealt, start, actions };
}

describe.each([
  ...Object.values(HOUSES),
  FACE_UP,
  CONTRARY,
  { ...DEFAULT_HOUSE, name: 'boardwalk', way: WAYS.boardwalk },
])('under the house $name', (house) => {
  test('the perfect dealer completes every lesson', () => {
    const empty = course.lessons.filter(
      ({ id, coached, alone }) =>
        coached.length > 0 &&
        !SIDE_BET_LESSONS.some((lesson) => lesson.id === id) &&
        [...coached, ...alone].filter((make, i) => perfectly(house, make, `${id}${i}`)).length === 0,
    );
    expect(empty.map(({ id }) => id)).toEqual([
      'generator',
      'card-by-card',
      ...(house === FACE_UP ? ['who-banks', 'banker-deal', 'banker-settling', 'fortune', 'chip-commission'] : []),
    ]);
  });

  test('every rule of the way is pictured by a hand that it decides', () => {
    const points = course.lessons.filter(({ unit }) => unit === 'house-way').flatMap((each) => each.ideas(house));
    const rules = points.filter(({ title }) => title?.startsWith('paiGow.ruleName'));
    expect(rules.length).toBeGreaterThan(14);
    for (const { title, tasks } of rules)
      expect(`paiGow.ruleName.${setHand(tasks[0](stream('set')).figure.cards, house.way, house.wheel).rule}`).toBe(
        title,
      );
  });
});

test('the lessons speak of the house’s own count, commission and shuffle', () => {
  expect(textOf('count', DEFAULT_HOUSE)).toContain('far right is 2');
  expect(textOf('count', CONTRARY)).toContain('far left is 2');
  expect(textOf('commission', DEFAULT_HOUSE)).toMatch(/25 cents for each \$5.*\$17 also owes \$1, and you pay \$16/);
  expect(textOf('commission', CONTRARY)).toContain('On $17 it is $0.50, so you pay $16.50');
  for (const id of ['take-pay', 'commission']) expect(textOf(id, FACE_UP)).not.toMatch(/owes|commission is/);
  expect(
    lessonCalled('shuffle')
      .ideas(CONTRARY)
      .flatMap(({ title, figure }) => (figure ? t(title) : [])),
  ).toEqual(['Wash', 'Riffle', 'Box', 'Cut']);
});

test('the banker’s cut and co-banking are dealt only in a house that has them', () => {
  for (const [id, make] of [
    ['who-banks', x.coBankRequest],
    ['banker-deal', x.bankersCut],
  ] as const) {
    expect(lessonCalled(id).coached).toContain(make);
    expect([DEFAULT_HOUSE, CONTRARY].map((house) => perfectly(house, make, id) !== null)).toEqual([false, true]);
  }
});

const USUAL_SKILLS = course.skills.filter((skill) => !SIDE_BET_SKILLS.includes(skill));

test.each(USUAL_SKILLS)('the skill $id has a name, a lesson and an exercise', (skill) => {
  expect(say(skill.name)).not.toContain('paiGow');
  expect(course.lessons.map(({ id }) => id)).toContain(skill.lesson);
  const house = skill.id === 'generator' ? { ...DEFAULT_HOUSE, generator: true } : DEFAULT_HOUSE;
  for (const seed of ['a', 'b', 'c']) expect(perfectly(house, skill.exercise, seed)).not.toBeNull();
});

test('an item of a drill is one move', () => {
  for (const id of new Set(course.drills.flatMap((drill) => drill.skills))) {
    const skill = USUAL_SKILLS.find((each) => each.id === id);
    if (!skill) continue;
    expect([id, perfectly(DEFAULT_HOUSE, skill.exercise, id)?.actions.length]).toEqual([id, 1]);
  }
});

test('every slip but a needless call counts against a known skill', () => {
  const known = course.skills.map(({ id }) => id);
  const unknown = [...SLIPS, ...UNUSUAL_SLIPS].filter(
    ([, id, , , make]) =>
      id !== 'needless-call' && !known.includes(course.missedIn(make().state.marks[0]!)?.skill ?? ''),
  );
  expect(unknown.map(([slip]) => slip)).toEqual([]);
});

test('the joker’s lesson cannot be passed by always counting the joker as an ace', () => {
  for (const seed of ['a', 'b', 'c', 'd', 'e', 'f']) {
    for (const make of lessonCalled('joker').coached.slice(1)) {
      const { game, start, actions } = perfectly(DEFAULT_HOUSE, make, seed)!;
      const asAnAce = start.places[0]!.hand!.cards.toSorted((a, b) => b - a).slice(1, 3);
      expect(game.step(start, { ...actions[0]!, type: 'set', low: asAnAce }).marks).toMatchObject([
        { id: 'house-way' },
      ]);
    }
  }
});

test('a two-pair hand names its cell of the grid', () => {
  const { game, start } = perfectly(DEFAULT_HOUSE, x.setThese('Jc Jd 6h 6s Ad 9c 3h'), 'grid')!;
  expect(course.usedAt(game.advise(start))).toEqual({ skill: 'rule:two-pair-keep', detail: '11-6' });
});

test('every cell of the grid can be drilled, with an ace among the singles and without', () => {
  const random = stream('cells');
  for (let higher = 3; higher <= 14; higher++) {
    for (let lower = 2; lower < higher; lower++) {
      const make = x.setCell(`${higher}-${lower}`)!;
      const hands = Array.from({ length: 30 }, () => make(DEFAULT_HOUSE, random)!.scenario.dealerHand!);
      for (const cards of hands) {
        const ranks = [...new Set(cards)].map(rankOf).sort((a, b) => b - a);
        expect([ranks.length, ranks.filter((rank, at) => rank === ranks[at + 1])]).toEqual([7, [higher, lower]]);
      }
      const withAce = new Set(hands.map((cards) => cards.some((card) => rankOf(card) === 14)));
      expect(withAce.size).toBe(higher === 14 ? 1 : 2);
    }
  }
  expect(x.setCell('6-11')).toBeNull();
});

test('a slip that would be noticed after an exercise ends is still marked', () => {
  const { game, dealt } = perfectly(DEFAULT_HOUSE, x.shuffle, 'riffles')!;
  const actions = [0, 1, 2, 3].map((at) => ({ type: 'shuffle', move: 'riffle', at }) as const);
  expect(replay(game, { ...dealt, actions })).toMatchObject({
    complete: true,
    clock: 3,
    marks: [{ id: 'shuffle-order', action: 3 }],
  });
});

test('drill hands favour the borders between rules, and the joker', () => {
  expect(isBorderHand(parseHand('9c 9d 4h 4s Kd 7c 2h'), DEFAULT_HOUSE)).toBe(true);
  expect(isBorderHand(parseHand('Kc Kd 9h 9s 6d 4c 2h'), DEFAULT_HOUSE)).toBe(false);
  const random = stream('lean');
  const hands = Array.from({ length: 300 }, () => drillHand('two-pair-split', DEFAULT_HOUSE, random)!);
  // Seven cards in 53 hold the joker 13% of the time.
  expect(hands.filter((cards) => cards.includes(JOKER)).length).toBeGreaterThan(90);
  expect(hands.filter((cards) => isBorderHand(cards, DEFAULT_HOUSE)).length).toBeGreaterThan(180);
});
