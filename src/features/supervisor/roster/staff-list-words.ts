import { addWords } from '../../../i18n';
import { staffList } from '../words/en/staff-list';

addWords('staffList', staffList, 'features/supervisor/staff-list');
