import type { GameUi } from '../../../game-api/game-ui';
import { addWords, withWords } from '../../../i18n';
import { entry as words } from '../words/en/entry';

addWords('', words, 'games/bo-bing/entry');

export const boBingUi: GameUi = {
  id: 'bo-bing',
  houses: ['traditional', 'old-custom', 'tournament', 'final'],
  choices: [
    { name: 'extent', values: ['short', 'full'], usual: 'full', beginner: 'short' },
    { name: 'events', values: ['quiet', 'usual', 'busy'], usual: 'usual', more: true },
  ],
  linkOnly: ['players', 'incidents'],
  loadRound: async () => (await withWords(import('./round'))).boBingRoundUi,
  loadHouses: async () => (await withWords(import('./house'))).houseUi,
  loadDefinition: async () => (await withWords(import('../definition'))).definition,
};
