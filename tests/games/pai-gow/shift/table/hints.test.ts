import { expect, test } from 'vitest';
import { playPerfectly } from '../../../../../src/engine/round';
import { shiftGame } from '../../../../../src/games/pai-gow/shift/procedure';
import type { ShiftState } from '../../../../../src/games/pai-gow/shift/procedure/state';
import { shiftRoundUi } from '../../../../../src/games/pai-gow/ui/shift/round';
import { hintSteps } from '../../../../../src/play/table/hint-steps';
import { started } from './harness';

// Setting has hints of its own. Spreading cash has none, so its hint is the coach's line.
test.each(['set', 'spread-cash'])('a hint taken at one %s of a shift is not taken at the next', (type) => {
  const states: ShiftState[] = [];
  playPerfectly(shiftGame, started({ minutes: 10 }, 'hints'), (move, state) => {
    if (move.type === type) states.push(state);
    return states.length === 2;
  });
  const [first, second] = states;
  const { next } = hintSteps(shiftRoundUi, { state: first, draft: null, help: [] }, false);
  const help = [next];
  expect(hintSteps(shiftRoundUi, { state: first, draft: null, help }, false).taken?.hints).toHaveLength(1);
  expect(hintSteps(shiftRoundUi, { state: second, draft: null, help }, false).taken).toBeNull();
});
