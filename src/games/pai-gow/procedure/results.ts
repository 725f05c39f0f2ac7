import type { Cents } from '../../../engine/money';
import type { Facts } from '../../../engine/phrase';
import { formatCard, type Card } from '../rules/cards';
import { commissionOn } from '../rules/commission';
import { compare } from '../rules/compare-hands';
import { arrange } from '../rules/ranking';
import type { Setting } from '../rules/hand-setting';
import { readsDealer } from '../rules/side-bet';
import { pushesAll } from '../rules/variants';
import { commissionOf } from './house';
import { commissionFacts } from './house-facts';
import { houseSetting } from './planted-hands';
import { houseStake, isDragon, liveSeats, stakeOf } from './players';
import { tableOf } from './side-bet-settings';
import { isBonus, listedFacts, needsSeatsCards, type SideBet } from './side-bets';
import { bankerOf, DEALER, type PaiGowState } from './state';

export type Settlement = 'take' | 'pool' | 'tie' | 'pay';

/** What one bet is due, and why. */
export interface BetResult {
  readonly place: number;
  readonly wager: SideBet | 'main';
  readonly due: Settlement;
  readonly bet: Cents;
  /** What it wins before commission; 0 unless it is to be paid. */
  readonly win: Cents;
  readonly commission: Cents;
  /** An id for the cause: `foul`, a Fortune hand, or High's outcome then Low's, such as `win-copy`. */
  readonly reason: string;
}

/** The setting that plays at a place. The bank's is always the house way: a banker's foul is set again. */
export function finalSetting(state: PaiGowState, place: number): Setting {
  const planned = place === bankerOf(state) ? undefined : state.plan.settings[place];
  return planned ?? houseSetting(state.plan.hands[place] ?? [], state.house);
}

function outcome(
  state: PaiGowState,
  place: number,
  setting: Setting,
  bank: Setting,
): [string, 'win' | 'push' | 'lose'] {
  const { house, plan } = state;
  if (pushesAll(plan.hands[DEALER] ?? [], house)) return [house.variant, 'push'];
  if (place === plan.folds) return ['fold', 'lose'];
  if (setting.low.length !== 2) return ['four-three', 'lose'];
  const { result, high, low, foul } = compare(setting, bank, house.wheel);
  return [foul ? 'foul' : `${high}-${low}`, result];
}

/** The main bet at a place, with these settings. The house pays itself no commission. */
export function mainResult(state: PaiGowState, place: number, setting: Setting, bank: Setting): BetResult {
  const [reason, result] = outcome(state, place, setting, bank);
  const bet = place === DEALER ? houseStake(state, bankerOf(state)) : stakeOf(state, place);
  const win = result === 'win' ? bet : 0;
  const due = result === 'win' ? 'pay' : result === 'push' ? 'tie' : state.bank ? 'pool' : 'take';
  const commission = place === DEALER ? 0 : commissionOn(win, commissionOf(state.house));
  return { place, wager: 'main', due, bet, win, commission, reason };
}

/** Every place that plays against the bank, in the order of settling: the house, the seats, then a Dragon Hand. */
function againstBank(state: PaiGowState): number[] {
  const seats = liveSeats(state).filter((place) => place !== state.bank?.place);
  const dragonLast = seats.toSorted((a, b) => Number(isDragon(state, a)) - Number(isDragon(state, b)));
  return state.bank ? [DEALER, ...dragonLast] : dragonLast;
}

export function mainResults(state: PaiGowState): BetResult[] {
  const bank = finalSetting(state, bankerOf(state));
  return againstBank(state).map((place) => mainResult(state, place, finalSetting(state, place), bank));
}

/** What the bettor gains by a result. A loss is negative. */
export function gainOf({ due, bet, win, commission }: BetResult): Cents {
  return due === 'pay' ? win - commission : due === 'tie' ? 0 : -bet;
}

export function resultFacts(state: PaiGowState, result: BetResult): Facts {
  const odds = result.bet > 0 ? result.win / result.bet : 0;
  const facts = Object.assign({}, result, { odds, net: result.win - result.commission }, commissionFacts(state.house));
  return Object.assign(facts, listedFacts(state, result.wager, result.place));
}

/** A setting as the facts `<name>High` and `<name>Low`. */
export function settingFacts(state: PaiGowState, name: string, { high, low }: Setting): Facts {
  const codes = (cards: readonly Card[]): string[] => arrange(cards, state.house.wheel).map(formatCard);
  return { [`${name}High`]: codes(high), [`${name}Low`]: codes(low) };
}

/** The settings that a result comes from, for showing as cards. */
export function comparisonFacts(state: PaiGowState, { place, wager, reason }: BetResult): Facts {
  if (isBonus(wager) || reason === 'fold') return {};
  const table = tableOf(state.house, wager);
  const showsPlayer = needsSeatsCards(state, wager) && !state.places[place]?.hand?.folded;
  return {
    ...((showsPlayer || wager === 'fortune') && settingFacts(state, 'player', finalSetting(state, place))),
    ...((!table || readsDealer(table)) && settingFacts(state, 'bank', finalSetting(state, bankerOf(state)))),
  };
}
