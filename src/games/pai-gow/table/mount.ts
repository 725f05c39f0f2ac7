import { mountFelt } from '../../../felt/mount';
import type { MountTable } from '../../../felt/table';
import type { PaiGowMove } from '../procedure/moves';
import type { PaiGowState } from '../procedure/state';
import { design } from './design';

export const mountTable: MountTable<PaiGowState, PaiGowMove> = mountFelt(design);
