import type { Subject } from '../../certify/subject';
import { addWords } from '../../text';
import { exam as words } from '../../text/en/bo-bing/exam';
import { examiner } from './course/examiner';
import { boBing } from './procedure/game';
import { actionSchema, houseSchema, scenarioSchema } from './procedure/schemas';

addWords('boBing', words, 'bo-bing/exam');

export const subject: Subject = { game: boBing, examiner, houseSchema, scenarioSchema, actionSchema };
