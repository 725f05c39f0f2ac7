import { advice } from './advice';
import { course } from './course';
import { mark } from './marks';
import { procedure } from './procedure';
import { rules } from './rules';
import { screens } from './screens';
import { speech } from './speech';
import { table } from './table';
import { terms } from './terms';

export const paiGow = { ...terms, ...rules, ...course, advice, mark, procedure, screens, speech, table };
