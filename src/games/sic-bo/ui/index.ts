import type { GameEntry } from '../../../game-api/game-ui';
import { addWords, withWords } from '../../../i18n';
import { entry as words } from '../words/en/entry';

addWords('', words, 'games/sic-bo/entry');

export const sicBo: GameEntry = {
  id: 'sic-bo',
  houses: ['macau', 'online'],
  choices: [
    { name: 'extent', values: ['point', 'deal', 'full'], usual: 'full' },
    { name: 'events', values: ['quiet', 'usual', 'busy'], usual: 'usual', more: true },
  ],
  linkOnly: ['incidents', 'winner'],
  pages: [{ id: 'player', load: async () => (await withWords(import('./player/player-side'))).PlayerSide }],
  load: async () => (await withWords(import('./round'))).sicBoKit,
  loadHouses: async () => (await withWords(import('./house'))).houseKit,
  loadExam: async () => (await withWords(import('../definition'))).subject,
};
