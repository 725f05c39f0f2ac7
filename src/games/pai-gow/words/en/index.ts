import { addWords, type WordFile } from '../../../../i18n';
import { advice } from './advice';
import { course } from './course';
import { mark } from './marks';
import { procedure } from './procedure';
import { rules } from './rules';
import { screens } from './screens';
import { speech } from './speech';
import { table } from './table';
import { terms } from './terms';
import './chip-rules';
import './dealing';
import './real-chips';
import './room';
import './side-bets';

export const paiGow = { ...terms, ...rules, ...course, advice, mark, procedure, screens, speech, table };

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/index': WordFile<'paiGow', typeof paiGow>;
  }
}
addWords('games/pai-gow/index', 'paiGow', paiGow);
