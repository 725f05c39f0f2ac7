import { advice } from './advice';
import { course } from './course';
import { mark } from './marks';
import { cost, line, player, screens } from './screens';
import { table } from './table';
import { terms } from './terms';

export const sicBo = { ...terms, ...course, advice, mark, table, screens, line, cost, player };
