import type { Throw } from '../../../engine/dice';
import { rollDice } from '../../../engine/dice';
import type { Cents } from '../../../engine/money';
import { between, pick, shuffled, stream, type Random } from '../../../engine/random';
import { asked, chance, type Origin } from './chance';
import type { House } from './house';
import { planCards, type PlannedCards } from './plan-cards';
import { SEATS } from './state';

export interface PlannedPlayer {
  readonly place: number;
  /** The bet that plays. */
  readonly stake: Cents;
  /** The bet first put down, which may be outside the limits. */
  readonly offered: Cents;
  /** Milliseconds that they take to bet, and to set once the last hand is delivered. */
  readonly betsIn: number;
  readonly setsIn: number;
}

/** What the seed holds in store for one deal. */
export interface Plan extends PlannedCards {
  readonly players: readonly PlannedPlayer[];
  /** One stroke of the deal, or one of the machine's packets, holds a card too many or too few. */
  readonly miscount: { readonly stroke: number; readonly extra: 1 | -1 } | null;
  /** A bet changes once this many hands are delivered. */
  readonly lateBet: { readonly place: number; readonly after: number; readonly to: Cents } | null;
  readonly machineNumber: number;
}

const DOLLAR = 100;
const USUAL_BETS = [5, 10, 10, 15, 20, 25, 25, 30, 35, 40, 45, 50, 60, 75, 100, 125, 150, 200, 6, 12, 17, 28, 63];

function planStake(random: Random, { min, max }: House['limits']): Cents {
  const bet = pick(random, USUAL_BETS) * DOLLAR;
  return Math.min(max, bet < min ? bet + min : bet);
}

function outsideLimits(random: Random, { min, max }: House['limits']): Cents {
  const under = min - between(random, 1, 3) * DOLLAR;
  return under > 0 && random() < 0.5 ? under : max + pick(random, [25, 50, 100]) * DOLLAR;
}

function planPlayers(origin: Origin, house: House): PlannedPlayer[] {
  const seating = stream(origin.seed, 'seats');
  const usual = pick(seating, [1, 2, 2, 3, 3, 3, 4, 4, 5, 6]);
  const places = shuffled(seating, SEATS).slice(0, origin.scenario.players ?? usual);
  const limits = chance(origin, 'bet-outside-limits', 0);
  const outside = limits && pick(limits, places);
  return places
    .toSorted((a, b) => a - b)
    .map((place) => {
      const random = stream(origin.seed, 'player', place);
      const stake = planStake(random, house.limits);
      const offered = limits && place === outside ? outsideLimits(limits, house.limits) : stake;
      return { place, stake, offered, betsIn: between(random, 1200, 4000), setsIn: between(random, 3000, 8000) };
    });
}

const MISCOUNTS = ['three-left', 'five-left'] as const;

/** A miscount voids the deal, so those asked for come one to a deal, and unasked ones only in the first. */
function planMiscount(origin: Origin, deal: number): Plan['miscount'] {
  const wanted = MISCOUNTS.filter((incident) => asked(origin.scenario, incident));
  const candidates = wanted.length > 0 ? wanted.slice(deal, deal + 1) : deal === 0 ? MISCOUNTS : [];
  for (const incident of candidates) {
    const random = chance(origin, incident, deal);
    if (random) return { stroke: between(random, 7, 48), extra: incident === 'three-left' ? 1 : -1 };
  }
  return null;
}

function planLateBet(origin: Origin, players: readonly PlannedPlayer[], deal: number): Plan['lateBet'] {
  const random = chance(origin, 'late-bet', deal);
  if (!random) return null;
  const { place, stake } = pick(random, players);
  const change = pick(random, [5, 25, 25, 100]) * DOLLAR;
  return {
    place,
    after: between(random, 1, 5),
    to: stake > change && random() < 0.4 ? stake - change : stake + change,
  };
}

export function planDeal(origin: Origin, house: House, deal: number): Plan {
  const players = planPlayers(origin, house);
  const seated = players.map((player) => player.place);
  return {
    players,
    ...planCards(origin, house, seated, deal),
    miscount: planMiscount(origin, deal),
    lateBet: planLateBet(origin, players, deal),
    machineNumber: between(stream(origin.seed, 'machine', deal), 1, 7),
  };
}

/** A third throw is always good, so that a round cannot stall on the dice. */
const MOST_BAD_THROWS = 2;

export function planThrow(origin: Origin, deal: number, index: number): Throw {
  const random = stream(origin.seed, 'dice', deal, index);
  const force = index === 0 && asked(origin.scenario, 'bad-throw');
  const bad = index < MOST_BAD_THROWS ? chance(origin, 'bad-throw', `${deal}/${index}`, force) : null;
  const lie = bad ? (origin.scenario.badLie ?? pick(bad, ['stacked', 'cocked'] as const)) : 'flat';
  return { faces: rollDice(random, 3), lie, scatter: random() };
}
