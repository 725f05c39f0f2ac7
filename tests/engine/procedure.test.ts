import * as v from 'valibot';
import { expect, test } from 'vitest';
import { initialRoundState, judgingFor } from '../../src/engine/judge';
import { buildProcedure, mergeDeclared, timeHasCome } from '../../src/engine/procedure';
import { playPerfectly } from '../../src/engine/round';
import { definition as boBing } from '../../src/games/bo-bing/definition';
import * as boBingPhases from '../../src/games/bo-bing/procedure/phases';
import { definition as paiGow } from '../../src/games/pai-gow/definition';
import * as paiGowPhases from '../../src/games/pai-gow/procedure/phases';
import { definition as sicBo } from '../../src/games/sic-bo/definition';
import * as sicBoPhases from '../../src/games/sic-bo/procedure/phases';

const { slip, duty } = judgingFor({ words: 'toy', progress: () => 0 }).judgeOf(
  { early: { severity: 'major', then: 'stopped', step: 'pay', criterion: 'pay', skill: null } },
  { bets: { step: 'bets', words: 'bets' }, pay: { step: 'pay', words: 'pay' }, done: { step: 'pay', words: 'done' } },
);

const betting = {
  moves: {},
  marks: {},
  duties: {},
  steps: { bets: { notStarted: (state) => state.actions === 0 } },
  onTime: (state) => (state.betDown ||= timeHasCome(state, 1000)),
  due: (state) => (state.betDown ? null : duty('bets', [{ type: 'wait' }])),
};

const paying = {
  moves: {
    pay: {
      fields: { sum: v.number() },
      handle: (state) => (state.betDown ? (state.complete = true) : slip(state, 'early')),
    },
  },
  marks: {},
  duties: {},
  steps: { pay: {} },
  due: () => duty('pay', [{ type: 'pay', sum: 5 }]),
};

function toyGame(...phases) {
  return buildProcedure({
    id: 'toy',
    rulesVersion: 1,
    phases,
    moveOrder: ['pay'],
    start: () => ({ ...initialRoundState(), betDown: false, memory: { marked: [], stopped: null } }),
    copy: (state) => ({ ...state, memory: { ...state.memory }, slips: [], said: [] }),
    done: duty('done', []),
    lapAt: () => 0,
  });
}

const { game, actionSchema, takeOverPoints } = toyGame(betting, paying);
const first = game.start(null, null, 'seed');

test('the first phase with something due decides, and a timer wakes the table', () => {
  const { state, actions } = playPerfectly(game, first);
  expect(first.wakeAt).toBe(1000);
  expect(actions).toEqual([
    { type: 'wait', at: 1000 },
    { type: 'pay', sum: 5, at: 1400 },
  ]);
  expect([state.complete, game.advise(state).id, game.due(state)]).toEqual([true, 'done', []]);
});

test('a move out of turn reaches its handler, and leaves the given state unchanged', () => {
  const before = structuredClone(first);
  expect(game.step(first, { type: 'pay', sum: 5, at: 0 }).marks).toMatchObject([{ id: 'early', action: 0 }]);
  expect(first).toEqual(before);
});

test('a step can be taken over only before it has started', () => {
  const waitUntil = (at: number) => game.step(first, { type: 'wait', at });
  expect([first, waitUntil(1), waitUntil(1000)].map(takeOverPoints.stepAt)).toEqual(['bets', null, 'pay']);
});

test('actions are checked by the schemas of their moves', () => {
  const issueOf = (action: unknown) => v.safeParse(actionSchema, action).issues?.[0];
  expect(v.parse(actionSchema, { type: 'pay', sum: 5, at: 0, extra: 1 })).toEqual({ type: 'pay', sum: 5, at: 0 });
  expect(v.getDotPath(issueOf({ type: 'pay', sum: '5', at: 0 })!)).toBe('sum');
  expect(issueOf({ type: 'constructor', at: 0 })?.expected).toBe('("pay" | "wait")');
  expect(issueOf(null)?.expected).toBe('Object');
});

test('two phases cannot declare the same id', () => {
  expect(() => toyGame(paying, paying)).toThrow('Two phases declare "pay".');
  expect(() => mergeDeclared([{ a: 1 }, { a: 2 }])).toThrow('Two phases declare "a".');
});

test('ids with a fixed place come first, and new ones follow', () => {
  expect(
    Object.keys(
      mergeDeclared(
        [
          { a: 1, b: 1 },
          { c: 1, d: 1 },
        ],
        ['c', 'a'],
      ),
    ),
  ).toEqual(['c', 'a', 'b', 'd']);
});

test.each([
  ['Pai Gow', paiGow, paiGowPhases],
  ['Sic Bo', sicBo, sicBoPhases],
  ['Bo Bing', boBing, boBingPhases],
])('the marks and duties of %s name only skills and criteria that exist', (_name, { course, examiner }, phases) => {
  // A phase may name a family of skills, such as `pay` for `pay:small`. The course picks the member.
  const skills = course.skills.map(({ id }) => id.split(':')[0]);
  for (const [id, { skill, criterion }] of [...Object.entries(phases.MARKS), ...Object.entries(phases.DUTIES)]) {
    if (skill) expect(skills, id).toContain(skill);
    if (criterion) expect(Object.keys(examiner.rubric.criteria), id).toContain(criterion);
  }
  for (const [id, { severity, criterion }] of Object.entries(phases.MARKS))
    expect(severity === 'minor' || typeof criterion === 'string', id).toBe(true);
});
