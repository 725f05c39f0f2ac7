import type { GameUi } from '../../../game-api/game-ui';
import { addWords, withWords } from '../../../i18n';
import { entry as words } from '../words/en/entry';

addWords('', words, 'games/sic-bo/entry');

export const sicBoUi: GameUi = {
  id: 'sic-bo',
  houses: ['macau', 'online'],
  choices: [
    { name: 'extent', values: ['point', 'deal', 'full'], usual: 'full' },
    { name: 'events', values: ['quiet', 'usual', 'busy'], usual: 'usual', more: true },
  ],
  linkOnly: ['incidents', 'winner'],
  pages: [{ id: 'player', load: async () => (await withWords(import('./player/player-side'))).PlayerSide }],
  loadRound: async () => (await withWords(import('./round'))).sicBoRoundUi,
  loadHouses: async () => (await withWords(import('./house'))).houseUi,
  loadDefinition: async () => (await withWords(import('../definition'))).definition,
};
