import { addWords } from '../../text';
import { learn } from '../../text/en/learn';

addWords('learn', learn);
