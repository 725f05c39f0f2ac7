import type { GameDefinition } from '../../engine/game-definition';

import type { House } from './procedure/house';
import { houseRules } from './procedure/house-rules';
import type { Scenario } from './procedure/scenario';
import type { PaiGowState } from './procedure/state';
import { course } from './shift/course/course';
import { examiner } from './shift/exam/examiner';
import { shiftProcedure, type AnyMove } from './shift/procedure';

export const definition: GameDefinition<House, Scenario, PaiGowState, AnyMove> = {
  ...shiftProcedure,
  houses: houseRules,
  course,
  examiner,
};
