import { sicBo, type SicBoMove } from '../../../../src/games/sic-bo/procedure/phases';
import type { SicBoState } from '../../../../src/games/sic-bo/procedure/state';
import type { Draft } from '../../../../src/games/sic-bo/table/draft';
import type { Layout } from '../../../../src/games/sic-bo/table/layout/layout';
import { sicBoTable } from '../../../../src/games/sic-bo/table/scene/definition';
import { TableHarness, type Size } from '../../../felt/table-harness';
import '../../../../src/games/sic-bo/words/en';

/** The table's parent on tablets both ways up, and on a monitor. */
export const TABLETS = [
  [1180, 670],
  [820, 980],
  [1024, 620],
  [768, 852],
  [1920, 930],
] as const;
export const SIZES = [...TABLETS, [700, 335]] as const;

export class SicBoHarness extends TableHarness<SicBoState, SicBoMove, Layout, Draft> {
  constructor(state: SicBoState, size: Size = SIZES[0], kept?: unknown) {
    super(sicBo, sicBoTable, state, size, kept);
  }
}
