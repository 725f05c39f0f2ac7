import { mountFelt } from '../../../felt/mount';
import type { MountTable } from '../../../felt/table';
import type { SicBoMove } from '../procedure/moves';
import type { SicBoState } from '../procedure/state';
import { design } from './design';

export const mountTable: MountTable<SicBoState, SicBoMove> = mountFelt(design);
