import { rollDice, type Throw } from '../../../engine/dice';
import { isRequested } from '../../../engine/incidents';
import { between, pick, stream } from '../../../engine/random';
import { DECK } from '../rules/cards';
import type { House } from './house';
import { canHappen, methodFor } from './method';
import { planCards } from './plan-cards';
import { planPlayers } from './plan-players';
import { rollIncident, type RoundOrigin } from './scenario';
import { SEATS, SLOTS, type Fault, type LateBet, type Plan, type PlannedCards, type PlannedPlayers } from './state';

/** The incidents that void a deal. */
const FAULTS: readonly Fault['kind'][] = ['three-left', 'five-left', 'card-exposed', 'jam', 'machine-count'];

declare module './state' {
  interface Fault {
    /** The cards too many, or too few, in the deck itself. Every hand then has seven. */
    readonly inDeck?: number;
  }
}

/** Where the house searches for the cause of a wrong stub, half of them come from the deck. A machine counts its own. */
function withCause(fault: Fault, { seed, scenario }: RoundOrigin, house: House, deal: number): Fault {
  const open = house.stubSearch && scenario.shuffle === 'hand' && fault.extra !== 0;
  return open && stream(seed, 'stub-cause', deal)() < 0.5 ? { ...fault, extra: 0, inDeck: -fault.extra } : fault;
}

/** Each deal has at most one requested fault. Other faults happen only in the first deal. */
function planFault(origin: RoundOrigin, house: House, deal: number): Fault | null {
  const possible = FAULTS.filter((kind) => canHappen(kind, house, origin.scenario.shuffle));
  const wanted = possible.filter((kind) => isRequested(origin.scenario, kind));
  for (const kind of wanted.length > 0 ? wanted.slice(deal, deal + 1) : deal === 0 ? possible : []) {
    const random = rollIncident(origin, kind, deal);
    const extra = kind === 'three-left' ? 1 : kind === 'five-left' ? -1 : 0;
    if (random)
      return withCause({ kind, stroke: between(random, 7, 41), extra, card: pick(random, DECK) }, origin, house, deal);
  }
  return null;
}

function planLateBet(origin: RoundOrigin, house: House, { players }: PlannedPlayers, deal: number): LateBet | null {
  const bettors = players.filter((player) => player.stake > 0);
  const besideEmpty = bettors.flatMap(({ place: by }) =>
    SEATS.filter((seat) => Math.abs(seat - by) === 1 && !players.some((player) => player.place === seat)).map(
      (place) => ({ place, by }),
    ),
  );
  const placed =
    besideEmpty.length > 0 && !isRequested(origin.scenario, 'late-bet') && rollIncident(origin, 'new-bet', deal);
  if (placed) return { ...pick(placed, besideEmpty), after: between(placed, 1, 5), to: house.limits.min };

  const random = bettors.length > 0 && rollIncident(origin, 'late-bet', deal);
  if (!random) return null;
  const { place, stake } = pick(random, bettors);
  const change = pick(random, [500, 2500, 2500, 10000]);
  const to = stake > change && random() < 0.4 ? stake - change : stake + change;
  return { place, by: place, after: between(random, 1, 5), to };
}

/** `seated` is the same in every deal of a round. */
export function planDeal(
  origin: RoundOrigin,
  house: House,
  deal: number,
  seated: PlannedPlayers = planPlayers(origin, house),
): Plan {
  const { hands, number } = methodFor(house, origin.scenario.shuffle);
  const numbers =
    number === 'generator' ? stream(origin.seed, 'generator', deal) : stream(origin.seed, 'machine', deal);
  const naming = seated.banker === null || hands === 'cards' ? null : rollIncident(origin, 'named-head', deal);
  // Planning the cards is slow, and a voided deal never shows them, so it waits until they are read.
  let planned: PlannedCards | undefined;
  const cards = (): PlannedCards => (planned ??= planCards(origin, house, seated, deal));
  return {
    players: seated.players,
    banker: seated.banker,
    history: seated.history,
    get hands() {
      return cards().hands;
    },
    get settings() {
      return cards().settings;
    },
    get stub() {
      return cards().stub;
    },
    get folds() {
      return cards().folds;
    },
    get needsHelp() {
      return cards().needsHelp;
    },
    fault: planFault(origin, house, deal),
    lateBet: planLateBet(origin, house, seated, deal),
    namedHead: naming && pick(naming, house.head === 'right' ? SLOTS.slice(0, -1) : SLOTS.slice(1)),
    machineNumber: between(numbers, 1, 7),
  };
}

/** A third throw is always good, so that a round cannot stall on the dice. */
const MOST_BAD_THROWS = 2;

export function planThrow(origin: RoundOrigin, deal: number, index: number): Throw {
  const random = stream(origin.seed, 'dice', deal, index);
  const force = index === 0 && isRequested(origin.scenario, 'bad-throw');
  const bad = index < MOST_BAD_THROWS ? rollIncident(origin, 'bad-throw', `${deal}/${index}`, force) : null;
  const lie = bad ? (origin.scenario.badLie ?? pick(bad, ['stacked', 'cocked'] as const)) : 'flat';
  return { faces: rollDice(random, 3), lie, scatter: random() };
}
