import type { GameDefinition } from '../../engine/game-definition';
import { addWords } from '../../i18n';
import { exam as words } from './words/en/exam';
import { examiner } from './course/examiner';
import { boBing } from './procedure/phases';
import { actionSchema, houseSchema, scenarioSchema } from './procedure/schemas';

addWords('boBing', words, 'games/bo-bing/exam');

export const definition: GameDefinition = { game: boBing, examiner, houseSchema, scenarioSchema, actionSchema };
