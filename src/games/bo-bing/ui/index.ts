import type { GameEntry } from '../../../game-api/game-ui';
import { addWords, withWords } from '../../../i18n';
import { entry as words } from '../words/en/entry';

addWords('', words, 'games/bo-bing/entry');

export const boBing: GameEntry = {
  id: 'bo-bing',
  houses: ['traditional', 'old-custom', 'tournament', 'final'],
  choices: [
    { name: 'extent', values: ['short', 'full'], usual: 'full', beginner: 'short' },
    { name: 'events', values: ['quiet', 'usual', 'busy'], usual: 'usual', more: true },
  ],
  linkOnly: ['players', 'incidents'],
  load: async () => (await withWords(import('./round'))).boBingKit,
  loadHouses: async () => (await withWords(import('./house'))).houseKit,
  loadExam: async () => (await withWords(import('../definition'))).subject,
};
