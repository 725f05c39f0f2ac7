import type { GameDefinition } from '../../engine/game-definition';
import { course } from './course/course';
import { examiner } from './course/examiner';
import type { House } from './procedure/house';
import { houseRules } from './procedure/house-rules';
import { procedure, type SicBoMove } from './procedure/phases';
import type { Scenario } from './procedure/scenario';
import type { SicBoState } from './procedure/state';

export const definition: GameDefinition<House, Scenario, SicBoState, SicBoMove> = {
  ...procedure,
  houses: houseRules,
  course,
  examiner,
};
