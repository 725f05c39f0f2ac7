import { addWords, type WordFile } from '../../../../i18n';
import { advice } from './advice';
import { course } from './course';
import { mark } from './marks';
import { screens } from './screens';
import { table } from './table';
import { terms } from './terms';

export const boBing = { ...terms, ...course, advice, mark, screens, table };

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/index': WordFile<'boBing', typeof boBing>;
  }
}
addWords('games/bo-bing/index', 'boBing', boBing);
