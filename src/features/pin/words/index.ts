import { addWords } from '../../../i18n';
import { access } from './en/pin';

addWords('access', access, 'features/pin/pin');
