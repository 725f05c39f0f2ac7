import type { GameEntry } from '../screens/game-kit';

/** Each game's code and words load only when it is opened. A link that names no game opens the first. */
export const GAMES: readonly GameEntry[] = [
  {
    id: 'pai-gow',
    choices: [
      { name: 'extent', values: ['deal', 'full'], usual: 'full', beginner: 'deal' },
      { name: 'shuffle', values: ['hand', 'machine'], usual: 'hand' },
      { name: 'way', values: ['las-vegas', 'atlantic-city', 'connecticut', 'school'], usual: 'las-vegas' },
    ],
    linkOnly: ['players', 'events', 'incidents', 'rule'],
    load: async () => (await import('./pai-gow')).paiGowKit,
  },
];
