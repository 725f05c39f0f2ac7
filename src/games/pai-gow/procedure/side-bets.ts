import { memoizeLast } from '../../../engine/memoize';
import type { Cents } from '../../../engine/money';
import type { Fact, Facts } from '../../../engine/phrase';
import { FORTUNE_HANDS, fortuneHand } from '../rules/fortune';
import { isFoul } from '../rules/ranking';
import {
  lineCodes,
  lineFor,
  readsPlayer,
  winOn,
  type BetLine,
  type Holding,
  type SideBetTable,
} from '../rules/side-bet';
import type { House } from './house';
import { plannedAt } from './players';
import type { Incident } from './scenario';
import { betsOf, isListed, LISTED_IDS, listsEnvy, tableOf, topicOf, type OfferedBet } from './side-bet-settings';
import { DEALER, type PaiGowState, type Plan, type PlannedPlayer, type Player, type Wager } from './state';

/** An id is stored in actions and marks. Envy has no stake of its own, and is paid after the last seat. */
export const SIDE_BET_IDS = ['fortune', 'envy', ...LISTED_IDS] as const;
export type SideBet = (typeof SIDE_BET_IDS)[number];

/** Each plants a hand on which a side bet pays. */
export const SIDE_BET_INCIDENTS: readonly Incident[] = ['fortune-hand', 'envy', 'side-win'];

/** What one seat is due on a side bet. */
export interface SideResult {
  readonly place: number;
  readonly wager: SideBet;
  readonly due: 'take' | 'tie' | 'pay';
  readonly bet: Cents;
  readonly win: Cents;
  readonly commission: 0;
  /** For `fortune`, the hand. For a listed bet, what its line does: `odds`, `sum`, `capped`, `share`, `push` or `nothing`. */
  readonly reason: string;
}

export function isBonus(wager: SideBet | 'main'): boolean {
  return wager === 'envy';
}

export function sideStake(planned: PlannedPlayer | undefined, id: OfferedBet['id']): Cents {
  return (id === 'fortune' ? planned?.fortune : planned?.sideBets?.[id]?.stake) ?? 0;
}

export function sideWager(player: Player | null | undefined, id: OfferedBet['id']): Wager | null {
  return (id === 'fortune' ? player?.fortune : player?.sideBets[id]) ?? null;
}

export function putSideWager(player: Player, id: OfferedBet['id'], wager: Wager): void {
  if (id === 'fortune') player.fortune = wager;
  else player.sideBets = { ...player.sideBets, [id]: wager };
}

export function betsEarningEnvy(house: House, planned: PlannedPlayer | undefined): OfferedBet[] {
  return betsOf(house).filter(({ id, table }) => sideStake(planned, id) >= (table.envyFrom ?? Infinity));
}

export function earnsEnvy(state: PaiGowState, place: number): boolean {
  return betsEarningEnvy(state.house, plannedAt(state, place)).length > 0;
}

type Dealt = Pick<PaiGowState, 'house' | 'plan'>;

function holdingAt({ house, plan }: Dealt, place: number): Holding {
  const setting = plan.settings[place];
  const sound = setting?.low.length === 2 && !isFoul(setting.high, setting.low, house.wheel);
  return { cards: plan.hands[place] ?? [], setting: sound ? setting : null };
}

/** The index of the line that decides a bet at a seat, or -1. */
function lineAt(dealt: Dealt, { reads, lines }: SideBetTable, place: number): number {
  const [player, dealer] = [holdingAt(dealt, place), holdingAt(dealt, DEALER)];
  return reads === 'player' ? lineFor(lines, player, dealer) : lineFor(lines, dealer, player);
}

function reasonOf(table: SideBetTable, line: BetLine | undefined, bet: Cents): string {
  if (!line) return 'nothing';
  if (line.pays === 'push') return line.pays;
  const win = winOn(table, line, bet);
  if (win === 0) return 'nothing';
  return win < winOn({ ...table, cap: Infinity }, line, bet) ? 'capped' : line.pays;
}

function stakedResults(dealt: Dealt, { id, table }: OfferedBet): SideResult[] {
  return dealt.plan.players.flatMap((planned): SideResult[] => {
    const { place } = planned;
    const bet = sideStake(planned, id);
    if (bet === 0) return [];
    const at = lineAt(dealt, table, place);
    const line = table.lines[at];
    const win = line ? winOn(table, line, bet) : 0;
    // A progressive's chips are in the rack already, so a loser leaves nothing to settle.
    if (table.progressive && win === 0) return [];
    const due = win > 0 ? 'pay' : line?.pays === 'push' ? 'tie' : 'take';
    const reason = id === 'fortune' ? (FORTUNE_HANDS[at] ?? 'nothing') : reasonOf(table, line, bet);
    return [{ place, wager: id, due, bet, win, commission: 0, reason }];
  });
}

interface EnvyShare extends OfferedBet {
  /** The seat that holds the hand. */
  readonly place: number;
  readonly line: BetLine;
  readonly sum: Cents;
}

/** Each other player's hand that earns this player Envy. A Dragon Hand earns none. */
export function envyShares(dealt: Dealt, holder: PlannedPlayer | undefined): EnvyShare[] {
  return betsEarningEnvy(dealt.house, holder).flatMap((bet) =>
    dealt.plan.players.flatMap(({ place }) => {
      const line = bet.table.lines[lineAt(dealt, bet.table, place)];
      return line?.envy && place !== holder?.place ? [{ ...bet, place, line, sum: line.envy }] : [];
    }),
  );
}

function envyResults(dealt: Dealt): SideResult[] {
  return dealt.plan.players.flatMap((holder): SideResult[] => {
    const win = envyShares(dealt, holder).reduce((total, { sum }) => total + sum, 0);
    return win > 0
      ? [{ place: holder.place, wager: 'envy', due: 'pay', bet: 0, win, commission: 0, reason: 'envy' }]
      : [];
  });
}

/** The results are asked for several times at each move, and change only with the deal. */
const resultsOfDeal = memoizeLast((plan: Plan) =>
  memoizeLast((house: House) => [
    ...betsOf(house).flatMap((bet) => stakedResults({ house, plan }, bet)),
    ...envyResults({ house, plan }),
  ]),
);

/** The side bets that are to be settled, one kind after another. */
export function sideResults({ house, plan }: Dealt): readonly SideResult[] {
  return resultsOfDeal(plan)(house);
}

export function isSideSettled({ places }: PaiGowState, { place, wager }: Pick<SideResult, 'place' | 'wager'>): boolean {
  const player = places[place]?.player;
  return wager === 'envy' ? Boolean(player?.envyPaid) : Boolean(sideWager(player, wager)?.result);
}

/** Whether a bet is settled from its seat's cards. Envy is not, nor is a bet on the dealer's cards alone. */
export function needsSeatsCards({ house }: PaiGowState, wager: SideBet | 'main'): boolean {
  const table = tableOf(house, wager);
  return table ? readsPlayer(table) : wager === 'main';
}

/** Whether a side bet still waits to be settled from a seat's cards, so that they must stay on the table. */
export function hasOpenSideBet(state: PaiGowState, place: number): boolean {
  return sideResults(state).some(
    (result) => result.place === place && needsSeatsCards(state, result.wager) && !isSideSettled(state, result),
  );
}

/** Whether a seat holds four of a kind or better, in a house that settles such a seat after the others. */
export function holdsEnvyHand({ house, plan }: PaiGowState, place: number): boolean {
  const hand = house.envyWaits && place !== DEALER && fortuneHand(plan.hands[place] ?? []);
  return !!hand && FORTUNE_HANDS.indexOf(hand) <= FORTUNE_HANDS.indexOf('four-of-a-kind');
}

export const LISTED_ENVY = { topic: 'side-envy' } as const;

/** What the sentences about a listed bet at a seat need: its name, and the line that fits. */
export function listedFacts(state: PaiGowState, wager: SideBet | 'main', place: number): Facts {
  if (wager === 'envy' && listsEnvy(state.house)) return LISTED_ENVY;
  const table = isListed(wager) && tableOf(state.house, wager);
  if (!table) return {};
  const line = table.lines[lineAt(state, table, place)];
  return {
    name: table.name,
    topic: topicOf(table),
    reads: table.reads,
    ...(line && { line: lineCodes(line) }),
    ...(line && line.pays !== 'push' && { amount: line.amount }),
  };
}

/** The skill behind a duty or a mark, if its facts are about a listed bet or the Envy on one. */
export function listedSkill({ topic }: Facts = {}): string | undefined {
  return typeof topic === 'string' ? topic : undefined;
}

/** Fortune or Envy, if a mark's `wager` or `case` names it. Each is also the id of a criterion and a skill. */
export function sideBetNamed(fact: Fact | undefined): 'fortune' | 'envy' | undefined {
  return fact === 'fortune' ? fact : fact === 'envy' || fact === 'noEnvy' ? 'envy' : undefined;
}
