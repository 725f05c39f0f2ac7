import type { Subject } from '../../certify/subject';
import { addWords } from '../../text';
import { exam as words } from '../../text/en/sic-bo/exam';
import { examiner } from './course/examiner';
import { sicBo } from './procedure/game';
import { actionSchema, houseSchema, scenarioSchema } from './procedure/schemas';

addWords('sicBo', words, 'sic-bo/exam');

export const subject: Subject = { game: sicBo, examiner, houseSchema, scenarioSchema, actionSchema };
