import type { GameUi } from '../../../game-api/game-ui';
import { withWords } from '../../../i18n';
import type { House } from '../procedure/house';
import type { Scenario } from '../procedure/scenario';
import type { PaiGowState } from '../procedure/state';
import type { AnyMove } from '../shift/procedure';
import '../words/en/home';

export const paiGowUi: GameUi<House, Scenario, PaiGowState, AnyMove> = {
  id: 'pai-gow',
  houses: ['default', 'las-vegas-school', 'atlantic-city', 'maryland'],
  choices: [
    { name: 'extent', values: ['deal', 'full'], defaultValue: 'full', beginnerValue: 'deal' },
    { name: 'shuffle', values: ['hand', 'machine'], defaultValue: 'hand' },
    { name: 'chips', values: ['labels', 'real'], defaultValue: 'labels', advanced: true },
    { name: 'bank', values: ['house', 'player', 'co-bank', 'any'], defaultValue: 'house', advanced: true },
    { name: 'side', values: ['none', 'fortune', 'dragon', 'both'], defaultValue: 'none', advanced: true },
    { name: 'events', values: ['quiet', 'usual', 'busy'], defaultValue: 'usual', advanced: true },
    {
      name: 'variant',
      values: ['house', 'standard', 'face-up', 'queen-high', 'nine-high'],
      defaultValue: 'house',
      advanced: true,
      overridesHouse: true,
    },
    {
      name: 'way',
      values: [
        'house',
        'las-vegas',
        'atlantic-city',
        'connecticut',
        'school',
        'las-vegas-strip',
        'las-vegas-downtown',
        'boardwalk',
      ],
      defaultValue: 'house',
      advanced: true,
      overridesHouse: true,
    },
  ],
  linkOnly: ['players', 'incidents', 'rule', 'fortune', 'shift'],
  loadRound: async (options) =>
    options?.noShift
      ? (await withWords(import('./round'))).paiGowRoundUi
      : (await withWords(import('./shift/round'))).shiftRoundUi,
  loadCourse: async () => (await withWords(import('./learning/course'))).course,
  loadLearning: async () => (await withWords(import('./learning'))).paiGowLearningUi,
  loadHouses: async () => (await withWords(import('./house'))).paiGowHouseUi,
  loadDefinition: async () =>
    (await withWords(Promise.all([import('../definition'), import('../words/en/exam')])))[0].definition,
};
