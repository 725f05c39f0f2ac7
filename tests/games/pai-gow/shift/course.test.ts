import { describe, expect, test } from 'vitest';
import { dealExercise, exercisesOf, type MakeExercise } from '../../../../src/engine/course';
import { excerpt } from '../../../../src/engine/excerpt';
import { stream } from '../../../../src/engine/random';
import { perfectAction, playPerfectly } from '../../../../src/engine/round';
import { dealWorksheet } from '../../../../src/engine/worksheet';
import { DEFAULT_HOUSE, type House } from '../../../../src/games/pai-gow/procedure/house';
import type { Scenario } from '../../../../src/games/pai-gow/procedure/scenario';
import { EPISODES, USUAL_SHIFT } from '../../../../src/games/pai-gow/procedure/shift-settings';
import { course } from '../../../../src/games/pai-gow/shift/course/course';
import type { ShiftFigure } from '../../../../src/games/pai-gow/shift/course/figures';
import { shiftProblems } from '../../../../src/games/pai-gow/shift/course/hints';
import { checkSlip, countCash, readIdentity } from '../../../../src/games/pai-gow/shift/course/tasks';
import { episodeQuestion } from '../../../../src/games/pai-gow/shift/course/worksheet';
import { shiftGame } from '../../../../src/games/pai-gow/shift/procedure';
import type { ShiftState } from '../../../../src/games/pai-gow/shift/procedure/state';
import { episodeOf, SHIFT_STEPS } from '../../../../src/games/pai-gow/shift/procedure/topics';
import { hasWords, say } from '../../../../src/i18n';
import { triesIn } from '../../../../src/study/tries';
import '../../../../src/games/pai-gow/ui/learning';
import '../../../../src/games/pai-gow/words/en/classroom';

const STRICT: House = {
  ...DEFAULT_HOUSE,
  name: 'strict',
  shift: {
    ...USUAL_SHIFT,
    callFrom: 10_000,
    approveFrom: 20_000,
    bothSides: true,
    approveColourUp: false,
    preshuffled: true,
    countAtChange: false,
  },
};
const LESSONS = course.lessons.filter(({ ofShift }) => ofShift);
const UNFILLED = /{{|\$t\(|undefined|NaN|paiGow\./;
const SEEDS = Array.from({ length: 30 }, (_, seed) => `seed-${seed}`);

const textOf = (house: House): string =>
  LESSONS.flatMap((lesson) => lesson.ideas(house).flatMap(({ says }) => says.map(say))).join(' ');

function dealPerfectly(house: House, make: MakeExercise<House, Scenario>, seed: string) {
  const dealt = dealExercise(shiftGame, house, make, seed)!;
  const game = excerpt(shiftGame, dealt.span);
  const { state, actions } = playPerfectly(game, game.start(dealt.house, dealt.scenario, dealt.seed));
  return { state, span: dealt.span, tries: triesIn(game, course, { ...dealt, actions }) };
}

describe.each([DEFAULT_HOUSE, STRICT])('in the house $name', (house) => {
  test.each(LESSONS)('each item of the lesson $id can be dealt, and practises its skill', (lesson) => {
    const skill = course.skills.find(({ id }) => id === lesson.id)!;
    const usable = [...exercisesOf(lesson), skill.exercise].filter((make) => make(house, stream('usable')));
    expect(usable.length === 0).toBe(house === STRICT && lesson.id === 'deck-check');
    for (const [index, make] of usable.entries()) {
      const { state, span, tries } = dealPerfectly(house, make, `${lesson.id}${index}`);
      expect([state.complete, state.marks]).toEqual([true, []]);
      expect(hasWords(`paiGow.task.${span.from}`)).toBe(true);
      expect(tries.map((each) => each.skill)).toContain(lesson.id);
    }
  });
});

test('the shift comes last, and its lessons meet every episode, with its fault where it has paperwork', () => {
  expect(course.lessons.slice(-SHIFT_STEPS.length)).toEqual(LESSONS);
  const met = LESSONS.flatMap(exercisesOf).map((make) => make(DEFAULT_HOUSE, stream('met'))?.scenario.shift);
  for (const topic of EPISODES) expect(met).toContainEqual(expect.objectContaining({ topic }));
  for (const topic of ['opening', 'deck', 'buy-in', 'fill', 'credit', 'box-change', 'closing', 'young'])
    expect(met).toContainEqual({ topic, twist: true });
});

test('the lessons teach only what the house does', () => {
  const [usual, strict] = [textOf(DEFAULT_HOUSE), textOf(STRICT)];
  for (const own of ['only from $100', 'From $200, call it and wait'])
    expect([usual, strict].map((text) => text.includes(own))).toEqual([false, true]);
  for (const own of ['Spread a new deck', 'changes the drop box', 'before you touch the chips'])
    expect([usual, strict].map((text) => text.includes(own))).toEqual([true, false]);
});

describe('the answer to a task follows from its picture', () => {
  const answered = <Kind extends ShiftFigure['kind']>(make: typeof readIdentity, _kind: Kind) =>
    SEEDS.map((seed) => make(stream(seed))).map(({ figure, options }) => ({
      figure: figure as ShiftFigure & { kind: Kind },
      answer: say(options!.find(({ right }) => right)!.label!),
    }));

  test('a slip is signed only if its table, its lines and its total are right', () => {
    const tasks = answered(checkSlip('fill', ['none', 'table', 'line', 'total'], DEFAULT_HOUSE), 'paper');
    for (const {
      figure: { paper, table, counted },
      answer,
    } of tasks) {
      const sums = paper.lines.map(({ chip }) => chip * counted[chip]!);
      const right =
        paper.table === table &&
        paper.lines.every(({ sum }, at) => sum === sums[at]) &&
        paper.total === sums.reduce((a, b) => a + b);
      expect(answer).toBe(right ? 'Sign it' : 'Call the floor');
    }
    expect(new Set(tasks.map(({ answer }) => answer)).size).toBe(2);
  });

  test('cash is what the notes come to, whatever the player says', () => {
    for (const { figure, answer } of answered(countCash(DEFAULT_HOUSE, true), 'cash'))
      expect(answer).toBe(`$${figure.notes.reduce((a, b) => a + b) / 100}`);
  });

  test('a player may play from their 21st birthday', () => {
    for (const {
      figure: { born, today },
      answer,
    } of answered(readIdentity, 'identity'))
      expect(answer).toBe(
        `${Number(born.slice(0, 4)) + 21}${born.slice(4)}` <= today ? 'They may play' : 'Tell the floor',
      );
  });
});

describe('the hints', () => {
  function hintsIn(topic: (typeof EPISODES)[number], twist: boolean, seed: string) {
    const found: { duty: string; move: string; id: string; lines: string[] }[] = [];
    let state = shiftGame.start(DEFAULT_HOUSE, episodeOf(topic, twist).scenario, seed);
    for (let next = perfectAction(shiftGame, state); next; next = perfectAction(shiftGame, state)) {
      for (const { id, hints } of shiftProblems(state as ShiftState))
        found.push({
          id,
          duty: shiftGame.advise(state).id,
          move: next.type,
          lines: hints.map(({ sentences }) => sentences.map(say).join(' ')),
        });
      state = shiftGame.step(state, next);
    }
    return found;
  }

  test.each(EPISODES.filter((topic) => topic !== 'relief'))(
    'for %s are whole sentences, and call the floor only when that is due',
    (topic) => {
      for (const [twist, seed] of [
        [false, 'a'],
        [true, 'a'],
        [true, 'b'],
        [true, 'c'],
      ] as const) {
        const found = hintsIn(topic, twist, seed);
        expect(found.length).toBeGreaterThan(0);
        expect(new Set(found.map(({ id }) => id)).size).toBe(found.length);
        for (const { move, lines } of found) {
          expect(lines.join(' ')).not.toMatch(UNFILLED);
          expect(lines[2]!.includes('Call the floor')).toBe(move === 'call');
        }
      }
    },
  );

  test.each([
    ['fill', 'check-paper'],
    ['deck', 'check-deck'],
  ] as const)('do not show that a %s is wrong before the answer', (topic, duty) => {
    const [sound, faulty] = [false, true].map((twist) =>
      hintsIn(topic, twist, 'a')
        .find((each) => each.duty === duty)!
        .lines.slice(0, 2),
    );
    expect(faulty).toEqual(sound);
  });
});

test.each(SHIFT_STEPS)('the drill %s makes a worksheet with whole sentences', (drill) => {
  const exercises = course.skills.filter(({ id }) => id === drill).map(({ exercise }) => exercise);
  const order = { drill, exercises, house: DEFAULT_HOUSE, count: 6, seed: 'monday' };
  const questions = dealWorksheet(shiftGame, order, ({ state }) => episodeQuestion(state as ShiftState));
  expect(questions).toHaveLength(6);
  for (const { ask, answer, reasons } of questions) {
    expect(answer.length).toBeGreaterThan(0);
    expect([ask, ...answer, ...reasons].map(say).join(' ')).not.toMatch(UNFILLED);
  }
});
