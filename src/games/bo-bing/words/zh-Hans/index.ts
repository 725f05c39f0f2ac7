import { advice } from './advice';
import { course } from './course';
import { mark } from './marks';
import { screens } from './screens';
import { table } from './table';
import { terms } from './terms';

export const boBing = { ...terms, ...course, advice, mark, screens, table };
