import { expect, test } from 'vitest';
import { playPerfectly, replay } from '../../../../../src/engine/round';
import { takeOverPointFor } from '../../../../../src/engine/take-over';
import { shiftProcedure } from '../../../../../src/games/pai-gow/shift/procedure';
import { samplesOf } from '../../../../samples/files';

const { game, takeOverPoints } = shiftProcedure;

test('a shift is taken over in the job or the round of a mark, or just before it, and can then be worked clean', () => {
  const files = samplesOf('rounds').flatMap(({ file }) => (file.scenario.shift ? [file] : []));
  expect(files.flatMap(({ marks }) => marks).length).toBeGreaterThan(30);
  for (const file of files) {
    const after = (count) => replay(game, { ...file, actions: file.actions.slice(0, count) });
    for (const mark of file.marks) {
      const { action } = takeOverPointFor(game, takeOverPoints, file, mark);
      const taken = after(action);
      const { state } = playPerfectly(game, taken);
      expect(action, mark.id).toBeLessThanOrEqual(mark.action);
      expect(after(mark.action).shift.part - taken.shift.part, mark.id).toBeLessThanOrEqual(1);
      expect([state.complete, state.marks], mark.id).toEqual([true, taken.marks]);
    }
  }
});
