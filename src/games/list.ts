import type { GameEntry } from '../screens/game-kit';

/** Each game's code and words load only when it is opened. A link that names no game opens the first. */
export const GAMES: readonly GameEntry[] = [
  {
    id: 'pai-gow',
    houses: ['default', 'las-vegas-school', 'atlantic-city'],
    choices: [
      { name: 'extent', values: ['deal', 'full'], usual: 'full', beginner: 'deal' },
      { name: 'shuffle', values: ['hand', 'machine'], usual: 'hand' },
      { name: 'bank', values: ['house', 'player', 'co-bank', 'any'], usual: 'house', more: true },
      { name: 'side', values: ['none', 'fortune', 'dragon', 'both'], usual: 'none', more: true },
      { name: 'events', values: ['quiet', 'usual', 'busy'], usual: 'usual', more: true },
      {
        name: 'variant',
        values: ['house', 'standard', 'face-up', 'queen-high'],
        usual: 'house',
        more: true,
        overridesHouse: true,
      },
      {
        name: 'way',
        values: ['house', 'las-vegas', 'atlantic-city', 'connecticut', 'school'],
        usual: 'house',
        more: true,
        overridesHouse: true,
      },
    ],
    linkOnly: ['players', 'incidents', 'rule', 'fortune'],
    load: async () => (await import('./pai-gow')).paiGowKit,
    loadHouses: async () => (await import('./pai-gow/screens/house')).houseKit,
  },
];
