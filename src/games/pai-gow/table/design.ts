import type { Design } from '../../../felt/design';
import type { PaiGowMove } from '../procedure/moves';
import type { PaiGowState } from '../procedure/state';
import { compose } from './compose';
import { cue } from './cue';
import { demonstrate } from './demonstrate';
import { readDraft, type Draft } from './draft';
import { foresee } from './foresee';
import { layOut } from './layout/lay-out';
import type { Layout } from './layout/layout';

export const design: Design<PaiGowState, PaiGowMove, Layout, Draft> = {
  layOut,
  readDraft,
  compose,
  foresee,
  cue,
  demonstrate,
};
