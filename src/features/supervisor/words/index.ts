import { addWords } from '../../../i18n';
import { certifyRefusal } from '../../exam/words/en/errors';
import { records } from './en/records';
import { supervisor } from './en/supervisor';

addWords('supervisor', supervisor, 'features/supervisor/supervisor');
addWords('records', records, 'features/supervisor/records');
addWords('refusal', certifyRefusal, 'features/exam/errors');
