import type { FirstExample } from '../../../../game-api/first-example';
import { mainResults } from '../../procedure/results';
import { DEALER, type PaiGowState } from '../../procedure/state';

/** The results that need no more than "the higher hand wins" to explain them. */
const PLAIN = ['win-win', 'lose-lose', 'win-lose', 'lose-win'];
const MOST_BETS = 4;

/** A whole round, since only that shows how anyone wins. It is short and quiet, and has all three results. */
export const firstExample: FirstExample<PaiGowState> = {
  settings: { extent: 'full', events: 'quiet' },
  suits(end) {
    const results = mainResults(end).filter(({ place }) => place !== DEALER);
    const plain = results.length <= MOST_BETS && results.every(({ reason }) => PLAIN.includes(reason));
    return plain && new Set(results.map(({ due }) => due)).size === 3;
  },
};
