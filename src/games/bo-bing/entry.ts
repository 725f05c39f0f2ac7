import type { GameEntry } from '../../screens/game-kit';
import { addWords, withWords } from '../../text';
import { entry as words } from '../../text/en/bo-bing/entry';

addWords('', words, 'bo-bing/entry');

export const boBing: GameEntry = {
  id: 'bo-bing',
  houses: ['traditional', 'old-custom', 'tournament', 'final'],
  choices: [
    { name: 'extent', values: ['short', 'full'], usual: 'full', beginner: 'short' },
    { name: 'events', values: ['quiet', 'usual', 'busy'], usual: 'usual', more: true },
  ],
  linkOnly: ['players', 'incidents'],
  load: async () => (await withWords(import('.'))).boBingKit,
  loadHouses: async () => (await withWords(import('./screens/house'))).houseKit,
  loadExam: async () => (await withWords(import('./exam'))).subject,
};
