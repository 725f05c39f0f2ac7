import { vi } from 'vitest';
import { memoize } from '../../../../../src/engine/memoize';
import { playPerfectly } from '../../../../../src/engine/round';
import { DEFAULT_HOUSE, type House } from '../../../../../src/games/pai-gow/procedure/house';
import type { Episode, ShiftScenario } from '../../../../../src/games/pai-gow/procedure/shift-settings';
import { shiftGame, type AnyMove } from '../../../../../src/games/pai-gow/shift/procedure';
import type { ShiftState } from '../../../../../src/games/pai-gow/shift/procedure/state';
import type { ShiftDraft } from '../../../../../src/games/pai-gow/shift/table/draft';
import { shiftTable } from '../../../../../src/games/pai-gow/shift/table/scene/definition';
import type { Layout } from '../../../../../src/games/pai-gow/table/layout/layout';
import { TableHarness, type Size } from '../../../../felt/table-harness';
import { isCall, lineFor } from './by-touch';
import '../../../../../src/games/pai-gow/ui/shift/round';

vi.stubGlobal('navigator', { languages: ['en-GB'] });

/** The table's parent on a 1024 by 768 tablet, both ways up. */
export const TABLETS = [
  [1024, 618],
  [768, 826],
] as const;

export function started(shift: ShiftScenario, seed: string, house: House = DEFAULT_HOUSE): ShiftState {
  const scenario = { shuffle: 'hand', extent: 'full', events: 'quiet', chips: 'real', shift } as const;
  return shiftGame.start(house, scenario, seed) as ShiftState;
}

/** A perfect episode, stopped when a duty is first due. It tries seeds until one comes to that duty. */
export function atDuty(topic: Episode, duty: string, twist = false, facts: object = {}): ShiftState {
  const isDue = (state: ShiftState): boolean => {
    const advice = shiftGame.advise(state);
    return advice.id === duty && Object.entries(facts).every(([name, value]) => advice.facts?.[name] === value);
  };
  for (let seed = 0; seed < 30; seed++) {
    const { state } = playPerfectly(shiftGame, started({ topic, twist }, `felt-${seed}`), (_, now) => isDue(now));
    if (isDue(state)) return state;
  }
  throw new Error(`No ${topic} comes to ${duty}.`);
}

const quickTable = { ...shiftTable, layOut: memoize(shiftTable.layOut) };

export class ShiftHarness extends TableHarness<ShiftState, AnyMove, Layout, ShiftDraft> {
  constructor(state: ShiftState, size: Size = TABLETS[0], saved?: unknown) {
    super(shiftGame, quickTable, state, size, saved);
  }

  get marks(): string[] {
    return this.view.state.marks.map(({ id }) => id);
  }

  drag(id: string, onto: string): void {
    this.stroke([this.at(id), this.at(onto)], 30);
  }

  /** Follows the ghost finger of Show me, and picks the line of any menu that it opens. Calls are made on the bar. */
  follow(move: AnyMove): void {
    if (move.type === 'wait' || isCall(move)) return void this.send(move);
    const made = this.moves.length;
    // The keys of an amount are opened first, and are then shown.
    for (let showing = move.type === 'call-change' ? 2 : 1; showing > 0; showing--)
      for (const stroke of shiftTable.demonstrate(this.view, this.layer, move)?.strokes ?? []) this.stroke(stroke, 30);
    if (this.moves.length === made) this.choose(lineFor(move));
  }
}
