import { isRequested } from '../../../engine/incidents';
import { DOLLAR, type Cents } from '../../../engine/money';
import { pick, stream, type Random } from '../../../engine/random';
import type { Card } from '../rules/cards';
import type { Setting } from '../rules/hand-setting';
import { lineFor, readsDealer, winOn, type SideBetTable } from '../rules/side-bet';
import { likelyHand } from '../rules/side-bet-examples';
import type { House } from './house';
import { firstSuccess, houseSetting, soundSettings, without } from './planted-hands';
import { rollIncident, type RoundOrigin } from './scenario';
import { betsOf, isListed, type ListedId } from './side-bet-settings';
import { betsEarningEnvy, sideStake } from './side-bets';
import type { PlannedPlayer, PlannedPlayers } from './state';

const USUAL_STAKES = [1, 2, 3, 5, 5, 5, 10, 25];
/** How often a player makes each bet. With a bet on every spot, the felt would be unlike a real table's. */
const TAKE_UP = 0.45;
/** Where the table allows, a planted hand never pays more than can be built from the rack in a few dozen chips. */
const MOST_PLANTED_PAY = 1_000_000;
const TRIES = 400;

function usualStake(random: Random, { limits, progressive }: SideBetTable, atLeast: Cents): Cents {
  const { min = 0, max = Infinity } = limits ?? {};
  const stake = pick(random, USUAL_STAKES) * DOLLAR;
  return progressive?.stake ?? Math.min(max, Math.max(atLeast, stake < min ? stake + min : stake));
}

/**
 * A player's bets from the house's list. The `keen` player makes them all, with enough for Envy. While a player banks,
 * the dealer's cards leave the table early, so nobody bets on them.
 */
export function planListedBets(
  origin: RoundOrigin,
  house: House,
  { place, keen, banked }: { place: number; keen: boolean; banked: boolean },
): NonNullable<PlannedPlayer['sideBets']> {
  const planned: Partial<Record<ListedId, { stake: Cents; offered: Cents }>> = {};
  const only = origin.scenario.sideBet;
  let stray = keen && rollIncident(origin, 'side-limits', 0);
  for (const { id, table } of betsOf(house)) {
    const random = stream(origin.seed, 'side-bets', place, id);
    const wanted = only ? keen && id === only : keen || random() < TAKE_UP;
    if (!isListed(id) || !wanted || (banked && readsDealer(table))) continue;
    const stake = usualStake(random, table, keen ? (table.envyFrom ?? 0) : 0);
    planned[id] = { stake, offered: stake };
    if (!stray || !table.limits) continue;
    const { min, max } = table.limits;
    planned[id].offered = min > DOLLAR && stray() < 0.5 ? min - DOLLAR : max + pick(stray, [5, 25]) * DOLLAR;
    stray = false;
  }
  return planned;
}

interface Planted {
  readonly dealer?: readonly Card[];
  readonly seat?: { readonly place: number; readonly setting: Setting };
}

/** Cards on which this line decides the bet at a seat. Null if none turn up, as for a line that is never reached. */
function plantLine(
  random: Random,
  house: House,
  { reads, lines }: SideBetTable,
  at: number,
  place: number,
  free: readonly Card[],
): Planted | null {
  const line = lines[at];
  if (!line) return null;
  return firstSuccess((): Planted | undefined => {
    const cards = likelyHand(line, free, random);
    const others = line.both && likelyHand(line, without(free, cards), random);
    const other = others && { cards: others, setting: houseSetting(others, house) };
    const decides = (setting: Setting): boolean => lineFor(lines, { cards, setting }, other) === at;
    const usual = houseSetting(cards, house);
    if (reads === 'dealer') {
      return decides(usual) ? { dealer: cards, ...(other && { seat: { place, setting: other.setting } }) } : undefined;
    }
    // A player may keep a hand together for the sake of the bet, where the house way would split it.
    const setting = decides(usual) ? usual : soundSettings(cards, house).find(decides);
    return setting && { seat: { place, setting }, ...(others && { dealer: others }) };
  }, TRIES);
}

/** A hand that fits a line of a listed bet, or that earns Envy on one. `open` are the seats with no planted hand. */
export function plantListedBet(
  origin: RoundOrigin,
  house: House,
  { players }: PlannedPlayers,
  deal: number,
  { open, free }: { open: readonly number[]; free: readonly Card[] },
): Planted | null {
  const { scenario } = origin;
  if (scenario.dealerHand || !players.some(({ sideBets }) => sideBets)) return null;
  const holder = players.find((player) => betsEarningEnvy(house, player).some(({ id }) => isListed(id)));
  const envy = holder && open.length === players.length && rollIncident(origin, 'envy', deal);
  const random = envy || rollIncident(origin, 'side-win', deal);
  if (!random) return null;
  const dealerIsFree = !scenario.dealerRule && !isRequested(scenario, 'push-hand');
  const chances = betsOf(house).flatMap(({ id, table }) => {
    if (!isListed(id)) return [];
    const seats = players.filter(
      (player) =>
        open.includes(player.place) &&
        player.stake > 0 &&
        (envy ? player !== holder && sideStake(holder, id) >= (table.envyFrom ?? Infinity) : sideStake(player, id) > 0),
    );
    const player = seats.length > 0 && pick(random, seats);
    if (!player) return [];
    const usable = [...table.lines.entries()].filter(
      ([, line]) => (dealerIsFree || (table.reads === 'player' && !line.both)) && (!envy || line.envy),
    );
    const modest = usable.filter(
      ([, line]) => line.pays === 'share' || winOn(table, line, sideStake(player, id)) <= MOST_PLANTED_PAY,
    );
    const lines = (modest.length > 0 ? modest : usable).map(([at]) => at);
    return lines.length > 0 ? [{ table, place: player.place, lines }] : [];
  });
  if (chances.length === 0) return null;
  const { table, place, lines } = pick(random, chances);
  // Of two lines drawn the lower is taken, as a dealer meets the foot of a pay table most.
  const line = (): number => Math.max(pick(random, lines), pick(random, lines));
  return firstSuccess(() => plantLine(random, house, table, line(), place, free), 3);
}
