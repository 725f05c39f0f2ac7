import { mountFelt } from '../../../../felt/phaser/mount';
import type { MountTable } from '../../../../felt/table';
import type { SicBoMove } from '../../procedure/moves';
import type { SicBoState } from '../../procedure/state';
import { sicBoTable } from './definition';

export const mountTable: MountTable<SicBoState, SicBoMove> = mountFelt(sicBoTable);
