import { mountFelt } from '../../../felt/mount';
import type { MountTable } from '../../../felt/table';
import type { BoBingMove } from '../procedure/moves';
import type { BoBingState } from '../procedure/state';
import { design } from './design';

export const mountTable: MountTable<BoBingState, BoBingMove> = mountFelt(design);
