import type { GameDefinition } from '../../engine/game-definition';
import { addWords } from '../../i18n';
import { exam as words } from './words/en/exam';
import { examiner } from './course/examiner';
import { sicBo } from './procedure/phases';
import { actionSchema, houseSchema, scenarioSchema } from './procedure/schemas';

addWords('sicBo', words, 'games/sic-bo/exam');

export const definition: GameDefinition = { game: sicBo, examiner, houseSchema, scenarioSchema, actionSchema };
