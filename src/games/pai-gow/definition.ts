import type { GameDefinition } from '../../engine/game-definition';
import { addWords } from '../../i18n';
import { exam as words } from './words/en/exam';
import { examiner } from './course/examiner';
import { paiGow } from './procedure/phases';
import { actionSchema, houseSchema, scenarioSchema } from './procedure/schemas';

addWords('paiGow', words, 'games/pai-gow/exam');

export const definition: GameDefinition = { game: paiGow, examiner, houseSchema, scenarioSchema, actionSchema };
