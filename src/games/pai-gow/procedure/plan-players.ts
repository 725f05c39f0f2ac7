import { isRequested } from '../../../engine/incidents';
import { DOLLAR, type Cents } from '../../../engine/money';
import { between, pick, shuffled, stream, type Random } from '../../../engine/random';
import { playersMayBank, type House } from './house';
import { planListedBets } from './plan-side-bets';
import { rollIncident, type Incident, type RoundOrigin } from './scenario';
import { betsOf, whenBanked } from './side-bet-settings';
import { SIDE_BET_INCIDENTS } from './side-bets';
import { DEALER, PLACES, SEATS, type BankRefusalReason, type BankRequest, type PlannedPlayers } from './state';

const USUAL_BETS = [5, 10, 10, 15, 20, 25, 25, 30, 35, 40, 45, 50, 60, 75, 100, 125, 150, 200, 6, 12, 17, 28, 63];

const FORTUNE_BETS = [0, 0, 1, 2, 3, 5, 5, 5, 10];

const BANKER_INCIDENTS: readonly Incident[] = ['named-head', 'lid-reach', 'banker-early', 'banker-foul'];

const BEFORE_THE_DEAL: readonly Incident[] = ['sensor-fault', 'side-limits'];

function planStake(random: Random, { min, max }: House['limits']): Cents {
  const bet = pick(random, USUAL_BETS) * DOLLAR;
  return Math.min(max, bet < min ? bet + min : bet);
}

function outsideLimits(random: Random, { min, max }: House['limits']): Cents {
  const under = min - between(random, 1, 3) * DOLLAR;
  return under > 0 && random() < 0.5 ? under : max + pick(random, [25, 50, 100]) * DOLLAR;
}

function withSideBets({ scenario }: RoundOrigin): boolean {
  const needed =
    [...SIDE_BET_INCIDENTS, ...BEFORE_THE_DEAL].some((incident) => isRequested(scenario, incident)) ||
    scenario.fortuneHand !== undefined;
  return scenario.sideBets ?? needed;
}

/** Whether a player who may bank asks to, and whether to share it. */
function planBanker({ seed, scenario }: RoundOrigin, house: House): { shared: boolean } | null {
  const bank =
    scenario.bank ?? (BANKER_INCIDENTS.some((incident) => isRequested(scenario, incident)) ? 'player' : 'house');
  if (bank === 'house' || !playersMayBank(house)) return null;
  const random = stream(seed, 'banker');
  if (bank === 'any' && random() >= 0.4) return null;
  return { shared: house.banking === 'co-bank' && (bank === 'co-bank' || (bank === 'any' && random() < 0.4)) };
}

/** The house as it plays this round, which may depend on whether a player banks it. */
export function houseOfRound(origin: RoundOrigin, house: House): House {
  return house.bankedGame && planBanker(origin, house) ? whenBanked(house) : house;
}

/** Why a player who asks is to be refused, if one is. */
function planRefusal(origin: RoundOrigin, house: House): BankRefusalReason | null {
  const bankingComesUp =
    (origin.scenario.bank ?? 'house') !== 'house' || isRequested(origin.scenario, 'bank-ineligible');
  const random = bankingComesUp ? rollIncident(origin, 'bank-ineligible', 0) : null;
  return random && (playersMayBank(house) ? pick(random, ['sat-out', 'twice', 'short'] as const) : 'off');
}

export function planPlayers(origin: RoundOrigin, house: House): PlannedPlayers {
  const { seed, scenario } = origin;
  const bank = planBanker(origin, house);
  const bar = planRefusal(origin, house);
  const sideBets = betsOf(house).length > 0 && withSideBets(origin);

  const seating = stream(seed, 'seats');
  const fewest = 1 + Number(bank !== null) + Number(bar !== null) + Number(sideBets);
  const usual = Math.max(fewest, pick(seating, [1, 2, 2, 3, 3, 3, 4, 4, 5, house.dragonHand ? 4 : 6]));
  const places = shuffled(seating, SEATS).slice(0, scenario.players ?? usual);
  const bettors = [...places];
  const banker = bank ? (bettors.shift() ?? null) : null;
  const barred = bar ? bettors.shift() : undefined;
  const limits = rollIncident(origin, 'bet-outside-limits', 0);

  const players = places
    .toSorted((a, b) => a - b)
    .map((place) => {
      const random = stream(seed, 'player', place);
      const stake = place === banker ? 0 : planStake(random, house.limits);
      const offered = limits && place === bettors.at(-1) ? outsideLimits(limits, house.limits) : stake;
      const timing = { betsIn: between(random, 1200, 4000), setsIn: between(random, 3000, 8000) };
      // One bettor always earns the Envy button, so that it gets practised.
      const usualFortune = place === bettors[0] ? house.fortune?.envyFrom : pick(random, FORTUNE_BETS) * DOLLAR;
      const fortune =
        sideBets && house.fortune && !scenario.sideBet && bettors.includes(place) ? (usualFortune ?? 0) : 0;
      const listed = sideBets &&
        house.sideBets &&
        bettors.includes(place) && {
          sideBets: planListedBets(origin, house, { place, keen: place === bettors[0], banked: banker !== null }),
        };
      return { place, stake, offered, fortune, ...listed, wantsDragon: random() < 0.5, ...timing, request: null };
    });
  if (!bank && barred === undefined) return { players, banker, history: null };

  const random = stream(seed, 'history');
  const bets = Array.from({ length: PLACES }, (_, place) =>
    places.includes(place) && !(place === barred && bar === 'sat-out') ? planStake(random, house.limits) : 0,
  );
  const request = (place: number): BankRequest | null => {
    if (place !== banker && place !== barred) return null;
    const others = players.reduce((sum, player) => sum + (player.place === place ? 0 : player.stake), 0);
    const dollars = (others + (bets[place] ?? 0)) / DOLLAR;
    const shared = place === banker && bank?.shared === true;
    const short = place === barred && bar === 'short';
    const chips = short
      ? Math.floor(dollars * 0.7)
      : Math.ceil(dollars / (shared ? 50 : 25) + between(random, 1, 8)) * 25;
    return { shared, chips: chips * DOLLAR, bar: place === barred ? bar : null };
  };
  return {
    players: players.map((player) => ({ ...player, request: request(player.place) })),
    banker,
    history: { banker: bar === 'twice' ? (barred ?? DEALER) : DEALER, bets },
  };
}
