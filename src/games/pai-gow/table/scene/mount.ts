import { mountFelt } from '../../../../felt/phaser/mount';
import type { MountTable } from '../../../../felt/table';
import type { PaiGowMove } from '../../procedure/moves';
import type { PaiGowState } from '../../procedure/state';
import { paiGowTable } from './definition';

export const mountTable: MountTable<PaiGowState, PaiGowMove> = mountFelt(paiGowTable);
