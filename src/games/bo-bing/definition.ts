import type { GameDefinition } from '../../engine/game-definition';
import { course } from './course/course';
import { examiner } from './course/examiner';
import type { House } from './procedure/house';
import { houseRules } from './procedure/house-rules';
import { procedure, type BoBingMove } from './procedure/phases';
import type { Scenario } from './procedure/scenario';
import type { BoBingState } from './procedure/state';

export const definition: GameDefinition<House, Scenario, BoBingState, BoBingMove> = {
  ...procedure,
  houses: houseRules,
  course,
  examiner,
};
