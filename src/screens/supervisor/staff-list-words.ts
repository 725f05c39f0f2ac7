import { addWords } from '../../text';
import { staffList } from '../../text/en/staff-list';

addWords('staffList', staffList, 'staff-list');
