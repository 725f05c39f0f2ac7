import { advice } from './advice';
import { mark } from './marks';
import { procedure } from './procedure';
import { rules } from './rules';
import { screens } from './screens';
import { speech } from './speech';
import { table } from './table';
import { terms } from './terms';

export const paiGow = { ...terms, ...rules, advice, mark, procedure, screens, speech, table };
