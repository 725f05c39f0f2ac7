import { describe, expect, test } from 'vitest';
import { dealExercise } from '../../../../src/engine/course';
import { excerpt } from '../../../../src/engine/excerpt';
import { course } from '../../../../src/games/pai-gow/course/course';
import { DEFAULT_HOUSE, HOUSES, type House } from '../../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { fits, taskIn } from '../../../../src/games/pai-gow/ui/thumb/task';

const THUMB_DRILLS = ['house-way', 'results', 'count', 'commission'];
const WANTED = course.drills.flatMap(({ id, skills }) => (THUMB_DRILLS.includes(id) ? skills : []));
const TASK_OF: Record<string, string> = { set: 'set', deliver: 'count', 'deliver-packet': 'count' };

const TESTED: Record<string, House> = {
  ...HOUSES,
  'face-up': { ...DEFAULT_HOUSE, variant: 'face-up' },
  'queen-high': { ...DEFAULT_HOUSE, variant: 'queen-high' },
  'no commission': { ...DEFAULT_HOUSE, commission: { ...DEFAULT_HOUSE.commission, percent: 0 } },
  unusual: { ...DEFAULT_HOUSE, settling: 'losers-first', count: 'clockwise', banking: 'co-bank', dragonHand: true },
};

describe.each(Object.entries(TESTED))('in the house %s', (_, base) => {
  test('the four drills fit one thumb, and whatever fits can be finished from the view', () => {
    for (const { id, exercise } of course.skills)
      for (let seed = 0; seed < (id.startsWith('rule:') ? 1 : 4); seed++) {
        const dealt = dealExercise(paiGow, base, exercise, `thumb-${seed}`);
        if (!dealt) continue;
        if (WANTED.includes(id)) expect(fits(dealt.span), id).toBe(true);
        if (!fits(dealt.span)) continue;
        const game = excerpt(paiGow, dealt.span);
        let state = game.start(dealt.house, dealt.scenario, dealt.seed);
        const task = taskIn(state);
        if (task.kind === 'settle')
          for (const place of [0, task.place])
            expect(state.places[place]?.hand, id).toMatchObject({
              open: true,
              setting: { low: expect.any(Array) as unknown },
            });
        while (!state.complete) {
          // The last right move is the longer way: a winner is paid in full, and the commission is collected.
          const move = game.due(state).at(-1)!;
          expect(task.kind, id).toBe(TASK_OF[move.type] ?? 'settle');
          if (task.kind === 'settle')
            expect(move, id).toMatchObject({
              place: task.place,
              type: expect.stringMatching(/^(take|tie|pay|commission)$/) as unknown,
            });
          expect(move, id).not.toHaveProperty('bet');
          state = game.step(state, { ...move, at: state.clock + 1000 });
          expect(taskIn(state).kind, id).toBe(task.kind);
        }
        expect(state.marks, id).toEqual([]);
      }
  });
});
