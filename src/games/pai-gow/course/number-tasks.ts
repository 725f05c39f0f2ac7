import { optionsOf, type MakeTask } from '../../../engine/idea';
import type { Cents } from '../../../engine/money';
import { pick } from '../../../engine/random';
import { countTo } from '../procedure/count';
import { commissionOf, type House } from '../procedure/house';
import { DEALER } from '../procedure/state';
import { commissionOn } from '../rules/commission';
import { quiz } from './card-tasks';
import { countFromLandmark } from './coach/working';

/** From the dealer's left to their right, and then their own place. */
const PLACES_IN_VIEW = [6, 5, 4, 3, 2, 1, DEALER];

/** Where one of these numbers counts to, while the house banks. */
export function countToSeat(numbers: readonly number[], { count }: House): MakeTask {
  return (random) => {
    const number = pick(random, numbers);
    const place = countTo(number, DEALER, count);
    const facts = { number, place, from: countFromLandmark(number).landmark, second: countTo(2, DEALER, count) };
    return {
      ask: quiz('count.ask', facts),
      options: optionsOf('paiGow.place', PLACES_IN_VIEW, place),
      why: [quiz('count.why', { ...facts, next: facts.from + 1 })],
      varies: true,
    };
  };
}

/** What a winner is paid on one of these bets. The wrong answers forget the commission, or take it twice. */
export function payOn(bets: readonly Cents[], house: House): MakeTask {
  return (random) => {
    const bet = pick(random, bets);
    const commission = commissionOn(bet, commissionOf(house));
    const net = bet - commission;
    const sums = commission > 0 ? [Math.max(0, net - commission), net, bet] : [bet / 2, bet, bet * 2];
    return {
      ask: quiz('pay.ask', { bet }),
      options: [...new Set(sums)].map((sum) => ({ label: quiz('sum', { sum }), right: sum === net })),
      why: [{ key: `paiGow.paid.${commission > 0 ? 'net' : 'full'}`, facts: { bet, commission, net } }],
      varies: true,
    };
  };
}
