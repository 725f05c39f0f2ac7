import { rollDice, type Throw } from '../../../engine/dice';
import { isRequested } from '../../../engine/incidents';
import { DOLLAR } from '../../../engine/money';
import { between, pick, shuffled, stream, type Random } from '../../../engine/random';
import { offers, spotsOf, winners } from '../rules/bets';
import { leastCommonMultiple, roundDown } from '../rules/odds';
import { largestBet, limitOf, lineOf, unitOf } from '../rules/pay-table';
import { spotOf, THROWS, wins, type Spot } from '../rules/spots';
import type { House } from './house';
import { rollIncident, type RoundOrigin } from './scenario';
import { PLAYERS, type Bet, type Plan, type PlannedBet, type Request } from './state';

const SUMS = [1, 2, 3, 5, 5, 6, 7, 8, 10, 10, 12, 15, 20, 25, 25, 35, 50, 75];

/** Players bet only what chips can pay exactly: at 6 to 5, they bet in fives. */
function betOn(random: Random, house: House, spot: Spot): Bet {
  const limit = largestBet(house.pays, spot);
  const unit = leastCommonMultiple(DOLLAR, unitOf(house.pays, spot));
  const sums = SUMS.map((sum) => sum * unit).filter((sum) => sum <= limit);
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
  const wanted = spotsOf(house).filter(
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
  const spots = spotsOf(house);
  const winning = winners(house, faces);
  const losing = spots.filter((spot) => !winning.includes(spot));
  const wanted = winning.filter((spot) => spot.kind === scenario.winner);
  const size = spotOf(faces.reduce((sum, face) => sum + face) <= 10 ? 'small' : 'big');
  const some = (from: readonly Spot[], most: number): Spot[] =>
    from.length === 0 ? [] : Array.from({ length: between(random, 2, most) }, () => anySpot(random, from));
  const won =
    wanted.length > 0 ? [pick(random, wanted)] : [...(offers(house, size) ? [size] : []), ...some(winning, 3)];
  // Even the smallest layout keeps one spot free, for a bet that is late or moved.
  return shuffled(random, [...new Set([...won, ...some(losing, 4)])].slice(0, spots.length - 1));
}

function planRequest(random: Random, house: House, bets: readonly Bet[], free: Spot): Request {
  const { spot, sum } = pick(random, bets);
  const kind = pick(random, sum > DOLLAR ? (['withdraw', 'reduce', 'move'] as const) : (['withdraw', 'move'] as const));
  const fits = sum <= limitOf(house.pays, free) && sum % unitOf(house.pays, free) === 0;
  const half = roundDown(sum / 2, unitOf(house.pays, spotOf(spot)));
  if (kind === 'move' && fits) return { spot, kind, to: { spot: free.id, sum } };
  if (kind === 'reduce' && half > 0) return { spot, kind, to: { spot, sum: half } };
  return { spot, kind: 'withdraw', to: { spot, sum: 0 } };
}

/** Some spot wins on it, so that a winner can be left unpaid on any layout. */
function planLastThrow({ seed }: RoundOrigin, house: House): Throw {
  const random = stream(seed, 'last');
  let faces = rollDice(random, 3);
  while (!spotsOf(house).some((spot) => wins(spot, faces))) faces = rollDice(random, 3);
  return { faces, lie: 'flat', scatter: random() };
}

export function planRound(origin: RoundOrigin, house: House): Plan {
  const throws = planThrows(origin, house);
  const random = stream(origin.seed, 'bets');
  const spots = planSpots(random, origin, house, throws.at(-1)?.faces ?? []);
  const free = spotsOf(house).filter((spot) => !spots.includes(spot));
  const over = rollIncident(origin, 'over-limit', 0);
  const overAt = over ? between(over, 0, spots.length - 1) : -1;
  const bets = spots.map((spot, i): PlannedBet => {
    const bet = betOn(random, house, spot);
    const limit = limitOf(house.pays, spot);
    const sums =
      over && i === overAt
        ? { sum: largestBet(house.pays, spot), offered: limit + pick(over, [5, 10, 25]) * DOLLAR }
        : { offered: bet.sum };
    return { ...bet, ...sums, after: 500 * (i + 1) };
  });

  const lastDice = planLastThrow(origin, house);
  const unpaid = rollIncident(origin, 'unpaid-winner', 0);
  const late = rollIncident(origin, 'late-bet', 0);
  const lateBet = late && betOn(late, house, anySpot(late, free));
  const asks = throws.length > 1 ? rollIncident(origin, 'void-request', 0) : null;
  return {
    lastDice,
    unpaid: unpaid && betOn(unpaid, house, anySpot(unpaid, winners(house, lastDice.faces))),
    throws,
    bets,
    lateBet,
    request: asks && planRequest(asks, house, bets, anySpot(asks, free)),
  };
}
