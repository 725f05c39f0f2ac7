import type { Cents } from '../../../engine/money';
import type { Phrase } from '../../../engine/phrase';
import { commissionOf, type House } from '../procedure/house';
import type { Card } from '../rules/cards';
import { commissionOn } from '../rules/commission';
import { compare, type Comparison } from '../rules/compare-hands';
import type { Setting } from '../rules/hand-setting';
import { setHand } from '../rules/house-way';
import { quiz } from './card-tasks';
import { whyStronger } from './why-stronger';

/** A round sum, so that its commission is easy to see. */
export const PLAYERS_BET: Cents = 10_000;

/** A hand that the learner has played as a player. */
export interface PlayedHand extends Comparison {
  readonly dealer: Setting;
  /** Why each of the two hands came out as it did. */
  readonly why: Readonly<Record<keyof Setting, Phrase>>;
  /** It did not win, but another split would have. */
  readonly couldWin: boolean;
  readonly says: readonly Phrase[];
}

function splitsOf(cards: readonly Card[]): Setting[] {
  return cards.flatMap((one, at) =>
    cards
      .slice(at + 1)
      .map((other) => ({ low: [one, other], high: cards.filter((card) => card !== one && card !== other) })),
  );
}

export function playAgainst(player: Setting, dealersCards: readonly Card[], house: House): PlayedHand {
  const { way, wheel } = house;
  const dealer = setHand(dealersCards, way, wheel);
  const comparison = compare(player, dealer, wheel);
  const commission = comparison.result === 'win' ? commissionOn(PLAYERS_BET, commissionOf(house)) : 0;
  const facts = { bet: PLAYERS_BET, commission, net: PLAYERS_BET - commission };
  const wins = (setting: Setting): boolean => compare(setting, dealer, wheel).result === 'win';
  const couldWin = !wins(player) && splitsOf([...player.high, ...player.low]).some(wins);
  const says = comparison.foul
    ? [quiz('play.lowTooStrong')]
    : [
        quiz(`play.${comparison.result}`, facts),
        ...(commission > 0 ? [quiz('play.commission', facts)] : []),
        ...(couldWin ? [quiz('play.couldWin')] : []),
      ];
  const why = { high: whyStronger(player.high, dealer.high, wheel), low: whyStronger(player.low, dealer.low, wheel) };
  return { ...comparison, dealer, why, couldWin, says };
}
