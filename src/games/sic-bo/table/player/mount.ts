import { mountFelt } from '../../../../felt/mount';
import type { MountTable } from '../../../../felt/table';
import type { PlayerMove, PlayerState } from '../../procedure/play-chips';
import { playerDesign } from './design';

export const mountPlayersTable: MountTable<PlayerState, PlayerMove> = mountFelt(playerDesign);
