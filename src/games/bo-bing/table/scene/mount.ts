import { mountFelt } from '../../../../felt/phaser/mount';
import type { MountTable } from '../../../../felt/table';
import type { BoBingMove } from '../../procedure/moves';
import type { BoBingState } from '../../procedure/state';
import { design } from './definition';

export const mountTable: MountTable<BoBingState, BoBingMove> = mountFelt(design);
