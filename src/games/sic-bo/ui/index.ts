import type { GameUi } from '../../../game-api/game-ui';
import { withWords } from '../../../i18n';
import type { House } from '../procedure/house';
import type { SicBoMove } from '../procedure/phases';
import type { Scenario } from '../procedure/scenario';
import type { SicBoState } from '../procedure/state';
import '../words/en/home';

export const sicBoUi: GameUi<House, Scenario, SicBoState, SicBoMove> = {
  id: 'sic-bo',
  houses: ['macau', 'online'],
  choices: [
    { name: 'extent', values: ['point', 'deal', 'full'], defaultValue: 'full' },
    { name: 'chips', values: ['labels', 'real'], defaultValue: 'labels', advanced: true },
    { name: 'events', values: ['quiet', 'usual', 'busy'], defaultValue: 'usual', advanced: true },
  ],
  linkOnly: ['incidents', 'winner'],
  pages: [{ id: 'player', load: async () => (await withWords(import('./player/player-side'))).PlayerSide }],
  loadRound: async () => (await withWords(import('./round'))).sicBoRoundUi,
  loadLearning: async () => (await withWords(import('./learning'))).sicBoLearningUi,
  loadHouses: async () => (await withWords(import('./house'))).sicBoHouseUi,
  loadDefinition: async () =>
    (await withWords(Promise.all([import('../definition'), import('../words/en/exam')])))[0].definition,
};
