import { addWords, type WordFile } from '../../../../i18n';
import { advice } from './advice';
import { course } from './course';
import { mark } from './marks';
import { cost, line, player, screens } from './screens';
import { table } from './table';
import { terms } from './terms';
import './chip-rules';

export const sicBo = { ...terms, ...course, advice, mark, table, screens, line, cost, player };

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/index': WordFile<'sicBo', typeof sicBo>;
  }
}
addWords('games/sic-bo/index', 'sicBo', sicBo);
