import type { Cents } from '../../../engine/money';
import type { Facts } from '../../../engine/phrase';
import { commissionOn, compare } from '../rules/settling';
import { settingFacts } from './setting';
import { DEALER, type PaiGowState } from './state';

export type Settlement = 'take' | 'tie' | 'pay';

/** What a seat's bet is due, and why. */
export interface Result {
  readonly place: number;
  readonly due: Settlement;
  readonly bet: Cents;
  readonly commission: Cents;
  /** The comparison in a word or two: `foul`, or High's outcome then Low's, such as `win-copy`. */
  readonly reason: string;
}

const SETTLEMENTS = { win: 'pay', push: 'tie', lose: 'take' } as const;

/** Every seated player's result, right to left. Empty until the dealer's hand is set. */
export function results(state: PaiGowState): Result[] {
  const bank = state.places[DEALER]?.hand?.setting;
  if (!bank) return [];
  return state.plan.players.flatMap(({ place, stake }) => {
    const setting = state.plan.settings[place];
    if (!setting) return [];
    const { result, high, low, foul } = compare(setting, bank, state.house.wheel);
    const commission = result === 'win' ? commissionOn(stake, state.house.commission) : 0;
    return [{ place, due: SETTLEMENTS[result], bet: stake, commission, reason: foul ? 'foul' : `${high}-${low}` }];
  });
}

export function resultFacts(state: PaiGowState, result: Result): Facts {
  return { ...result, net: result.bet - result.commission, percent: state.house.commission.percent };
}

/** The two settings that a result comes from, for showing as cards. */
export function comparisonFacts(state: PaiGowState, place: number): Facts {
  const player = state.plan.settings[place];
  const bank = state.places[DEALER]?.hand?.setting;
  return player && bank ? { ...settingFacts(state, 'player', player), ...settingFacts(state, 'bank', bank) } : {};
}
