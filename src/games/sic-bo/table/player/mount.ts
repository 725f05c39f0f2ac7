import { mountFelt } from '../../../../felt/phaser/mount';
import type { MountTable } from '../../../../felt/table';
import type { PlayerMove, PlayerState } from '../../procedure/play-chips';
import { playerTable } from './definition';

export const mountPlayersTable: MountTable<PlayerState, PlayerMove> = mountFelt(playerTable);
