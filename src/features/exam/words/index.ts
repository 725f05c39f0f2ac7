import { addWords } from '../../../i18n';
import { certifyRefusal } from './en/errors';
import { exam } from './en/exam';

addWords('exam', exam, 'features/exam/exam');
addWords('refusal', certifyRefusal, 'features/exam/errors');
