import { addWords } from '../../text';
import { access } from '../../text/en/access';

addWords('access', access);
