import type { GameEntry } from '../../screens/game-kit';
import { addWords, withWords } from '../../text';
import { entry as words } from '../../text/en/sic-bo/entry';

addWords('', words, 'sic-bo/entry');

export const sicBo: GameEntry = {
  id: 'sic-bo',
  houses: ['macau', 'online'],
  choices: [
    { name: 'extent', values: ['point', 'deal', 'full'], usual: 'full' },
    { name: 'events', values: ['quiet', 'usual', 'busy'], usual: 'usual', more: true },
  ],
  linkOnly: ['incidents', 'winner'],
  pages: [{ id: 'player', load: async () => (await withWords(import('./screens/player-side'))).PlayerSide }],
  load: async () => (await withWords(import('.'))).sicBoKit,
  loadHouses: async () => (await withWords(import('./screens/house'))).houseKit,
  loadExam: async () => (await withWords(import('./exam'))).subject,
};
