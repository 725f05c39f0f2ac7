import { addWords } from '../../../i18n';
import { learn } from './en/learn';

addWords('learn', learn, 'features/learn/learn');
