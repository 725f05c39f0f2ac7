import type { Subject } from '../../certify/subject';
import { addWords } from '../../text';
import { exam as words } from '../../text/en/pai-gow/exam';
import { examiner } from './course/examiner';
import { paiGow } from './procedure/game';
import { actionSchema, houseSchema, scenarioSchema } from './procedure/schemas';

addWords('paiGow', words, 'pai-gow/exam');

export const subject: Subject = { game: paiGow, examiner, houseSchema, scenarioSchema, actionSchema };
