import type { GameUi } from '../../../game-api/game-ui';
import { withWords } from '../../../i18n';
import type { House } from '../procedure/house';
import type { BoBingMove } from '../procedure/phases';
import type { Scenario } from '../procedure/scenario';
import type { BoBingState } from '../procedure/state';
import '../words/en/home';

export const boBingUi: GameUi<House, Scenario, BoBingState, BoBingMove> = {
  id: 'bo-bing',
  houses: ['traditional', 'old-custom', 'tournament', 'final'],
  choices: [
    { name: 'extent', values: ['short', 'full'], defaultValue: 'full', beginnerValue: 'short' },
    { name: 'events', values: ['quiet', 'usual', 'busy'], defaultValue: 'usual', advanced: true },
  ],
  linkOnly: ['players', 'incidents'],
  loadRound: async () => (await withWords(import('./round'))).boBingRoundUi,
  loadLearning: async () => (await withWords(import('./learning'))).boBingLearningUi,
  loadHouses: async () => (await withWords(import('./house'))).boBingHouseUi,
  loadDefinition: async () =>
    (await withWords(Promise.all([import('../definition'), import('../words/en/exam')])))[0].definition,
};
