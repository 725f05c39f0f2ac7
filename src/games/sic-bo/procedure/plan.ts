import { rollDice, type Throw } from '../../../engine/dice';
import { isRequested } from '../../../engine/incidents';
import { between, pick, shuffled, stream, type Random } from '../../../engine/random';
import { limitOf, lineOf } from '../rules/pay-table';
import { spotOf, SPOTS, THROWS, winners, wins, type Spot } from '../rules/spots';
import type { House } from './house';
import { rollIncident, type RoundOrigin } from './scenario';
import { PLAYERS, type Bet, type Plan, type PlannedBet, type Request } from './state';

const DOLLAR = 100;

const SUMS = [1, 2, 3, 5, 5, 6, 7, 8, 10, 10, 12, 15, 20, 25, 25, 35, 50, 75];

function betOn(random: Random, house: House, spot: Spot): Bet {
  const limit = limitOf(house.pays, spot);
  const sums = SUMS.map((sum) => sum * DOLLAR).filter((sum) => sum <= limit);
  return {
    spot: spot.id,
    player: between(random, 0, PLAYERS - 1),
    sum: sums.length > 0 ? pick(random, sums) : limit,
    paid: 0,
  };
}

/** Picks evenly among kinds of bet, so that the many exact-dice spots do not crowd the others out. */
function anySpot(random: Random, spots: readonly Spot[]): Spot {
  const kind = pick(random, [...new Set(spots.map((spot) => spot.kind))]);
  return pick(
    random,
    spots.filter((spot) => spot.kind === kind),
  );
}

function planThrows(origin: RoundOrigin, house: House): Throw[] {
  const { seed, scenario } = origin;
  const random = stream(seed, 'dice');
  const wanted = SPOTS[house.layout].filter(
    (spot) => spot.kind === scenario.winner && (!scenario.line || scenario.line === lineOf(spot)),
  );
  const spot = wanted.length > 0 ? pick(random, wanted) : null;
  const triple = rollIncident(origin, 'triple', 0);
  const faces = spot
    ? pick(
        random,
        THROWS.filter((each) => wins(spot, each)),
      )
    : triple
      ? new Array<number>(3).fill(between(triple, 1, 6))
      : rollDice(random, 3);
  const good: Throw = { faces, lie: 'flat', scatter: random() };
  const force = isRequested(scenario, 'bad-throw') || isRequested(scenario, 'void-request');
  const bad = scenario.extent !== 'point' && rollIncident(origin, 'bad-throw', 0, force);
  return bad
    ? [{ faces: rollDice(bad, 3), lie: pick(bad, ['stacked', 'cocked'] as const), scatter: bad() }, good]
    : [good];
}

/**
 * A few winners, a few losers, and Small or Big. After a triple, that bet is the loser that dealers most often miss.
 */
function planSpots(random: Random, { scenario }: RoundOrigin, house: House, faces: readonly number[]): Spot[] {
  const spots = SPOTS[house.layout];
  const winning = winners(house.layout, faces);
  const losing = spots.filter((spot) => !winning.includes(spot));
  const wanted = winning.filter((spot) => spot.kind === scenario.winner);
  const size = spotOf(faces.reduce((sum, face) => sum + face) <= 10 ? 'small' : 'big');
  const some = (from: readonly Spot[], most: number): Spot[] =>
    Array.from({ length: between(random, 2, most) }, () => anySpot(random, from));
  const won = wanted.length > 0 ? [pick(random, wanted)] : [size, ...some(winning, 3)];
  return shuffled(random, [...new Set([...won, ...some(losing, 4)])]);
}

function planRequest(random: Random, house: House, bets: readonly Bet[], free: Spot): Request {
  const { spot, sum } = pick(random, bets);
  const kind = pick(random, sum > DOLLAR ? (['withdraw', 'reduce', 'move'] as const) : (['withdraw', 'move'] as const));
  if (kind === 'move' && sum <= limitOf(house.pays, free)) return { spot, kind, to: { spot: free.id, sum } };
  if (kind === 'reduce') return { spot, kind, to: { spot, sum: Math.floor(sum / 2 / 25) * 25 } };
  return { spot, kind: 'withdraw', to: { spot, sum: 0 } };
}

export function planRound(origin: RoundOrigin, house: House): Plan {
  const throws = planThrows(origin, house);
  const random = stream(origin.seed, 'bets');
  const spots = planSpots(random, origin, house, throws.at(-1)?.faces ?? []);
  const free = SPOTS[house.layout].filter((spot) => !spots.includes(spot));
  const over = rollIncident(origin, 'over-limit', 0);
  const overAt = over ? between(over, 0, spots.length - 1) : -1;
  const bets = spots.map((spot, i): PlannedBet => {
    const bet = betOn(random, house, spot);
    const limit = limitOf(house.pays, spot);
    const sums =
      over && i === overAt ? { sum: limit, offered: limit + pick(over, [5, 10, 25]) * DOLLAR } : { offered: bet.sum };
    return { ...bet, ...sums, after: 500 * (i + 1) };
  });

  const before = stream(origin.seed, 'last');
  const lastDice: Throw = { faces: rollDice(before, 3), lie: 'flat', scatter: before() };
  const unpaid = rollIncident(origin, 'unpaid-winner', 0);
  const late = rollIncident(origin, 'late-bet', 0);
  const lateBet = late && betOn(late, house, anySpot(late, free));
  const asks = throws.length > 1 ? rollIncident(origin, 'void-request', 0) : null;
  return {
    lastDice,
    unpaid: unpaid && betOn(unpaid, house, anySpot(unpaid, winners(house.layout, lastDice.faces))),
    throws,
    bets,
    lateBet,
    request: asks && planRequest(asks, house, bets, anySpot(asks, free)),
  };
}
