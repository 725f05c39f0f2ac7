import { memoize } from '../../../../src/engine/memoize';
import { playPerfectly } from '../../../../src/engine/round';
import { DEFAULT_HOUSE } from '../../../../src/games/pai-gow/procedure/house';
import { paiGow, type PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import type { Scenario } from '../../../../src/games/pai-gow/procedure/scenario';
import type { PaiGowState } from '../../../../src/games/pai-gow/procedure/state';
import type { Draft } from '../../../../src/games/pai-gow/table/draft';
import type { Layout } from '../../../../src/games/pai-gow/table/layout/layout';
import { paiGowTable } from '../../../../src/games/pai-gow/table/scene/definition';
import { TableHarness, type Size } from '../../../felt/table-harness';
import '../../../../src/games/pai-gow/words/en';
import '../../../../src/games/pai-gow/words/en/showing';

/** The table's parent on a tablet both ways up, a small tablet, a monitor, and a phone on its side. */
export const SIZES = [
  [1180, 670],
  [820, 980],
  [1024, 620],
  [1920, 930],
  [700, 335],
] as const;

export function started(scenario: Partial<Scenario> = {}, seed: string = 'bench'): PaiGowState {
  return paiGow.start(
    DEFAULT_HOUSE,
    { shuffle: 'hand', extent: 'full', events: 'quiet', players: 3, ...scenario },
    seed,
  );
}

/** A perfect round, stopped before its first move of a type. */
export function before(type: PaiGowMove['type'], scenario: Partial<Scenario> = {}, seed?: string): PaiGowState {
  return playPerfectly(paiGow, started(scenario, seed), (next) => next.type === type).state;
}

/** The tests lay out tens of thousands of tables in only a few sizes, so the layouts are cached. */
const quickTable = { ...paiGowTable, layOut: memoize(paiGowTable.layOut) };

export class PaiGowHarness extends TableHarness<PaiGowState, PaiGowMove, Layout, Draft> {
  constructor(state: PaiGowState, size: Size = SIZES[0], saved?: unknown) {
    super(paiGow, quickTable, state, size, saved);
  }
}
