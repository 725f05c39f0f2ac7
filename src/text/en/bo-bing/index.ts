import { advice } from './advice';
import { course } from './course';
import { mark } from './marks';
import { table } from './table';
import { terms } from './terms';

export const boBing = { ...terms, ...course, advice, mark, table };
