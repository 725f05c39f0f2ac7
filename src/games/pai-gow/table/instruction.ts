import type { Advice } from '../../../engine/game';
import { instructionFor, type Instruction } from '../../../engine/instruction';
import { paiGow, type PaiGowMove } from '../procedure/phases';
import type { SideBet } from '../procedure/side-bets';
import { bankerOf, DEALER, type PaiGowState } from '../procedure/state';
import { withRealChips } from './chip-instruction';
import { dealingRoute, dealingTargets } from './dealing-routes';
import { readDraft } from './draft';
import { comparedPlace, stakeId } from './selectors';

export function seatId(place: number): string {
  return `seat-${place}`;
}

/**
 * The thing to tap, for a move that has no gesture. The coach rings it, and Show me taps it. A move needs no line here
 * when its thing has the move's type as its id.
 */
export function tapTargetOf(move: PaiGowMove): string {
  if (move.type === 'press') return 'button';
  if (move.type === 'refuse' || move.type === 'in-action') return `bet-${move.place}`;
  if (move.type === 'stop' || move.type === 'ask-wait') return `player-${move.place}`;
  return move.type;
}

/** The thing that a move is made with and, if it is carried, where it goes. Any move not listed is made by a tap. */
export function routeOf(state: PaiGowState, move: PaiGowMove): [thing?: string, to?: string] {
  const banker = bankerOf(state);
  const dealing = dealingRoute(state, move, seatId);
  if (dealing) return dealing;
  switch (move.type) {
    case 'shuffle':
    case 'cut':
    case 'spread':
      return ['deck'];
    case 'offer-cut':
      return ['deck', seatId(banker)];
    case 'discard':
      return ['deck', 'holder'];
    case 'load':
      return ['deck', 'machine'];
    case 'deal':
    case 'push':
    case 'turn':
    case 'square':
      return [`stack-${move.slot}`];
    case 'shake':
    case 'set-down':
      return ['cup'];
    case 'hand-cup':
      return ['cup', seatId(move.place)];
    case 'lift-lid':
      return ['lid'];
    case 'cover':
      return ['lid', 'cup'];
    case 'put-away':
      return ['cup', 'saucer'];
    case 'deliver':
      return [`stack-${move.slot}`, seatId(move.place)];
    case 'deliver-packet':
      return ['packet', seatId(move.place)];
    case 'allow-bank':
      return ['marker', seatId(move.place)];
    case 'refuse-bank':
      return [`request-${move.place}`];
    case 'envy':
      return state.places[move.place]?.player?.envyButton
        ? [`envy-${move.place}`, 'envy']
        : ['envy', seatId(move.place)];
    case 'open':
    case 'count':
      return [`hand-${move.place}`];
    case 'collect':
      return [`hand-${move.place}`, 'holder'];
    case 'gather':
      return [`hand-${DEALER}`, 'holder'];
    case 'help':
      return [`hand-${move.place}`, `hand-${DEALER}`];
    case 'move-bank':
      return [`hand-${banker}`, `hand-${DEALER}`];
    case 'offer':
      return [`hand-${move.from}`, seatId(move.place)];
    case 'rack-sensor':
      return [`sensor-${move.place}`, 'rack'];
    case 'restack':
    case 'refuse-side':
      return [stakeId(move)];
    case 'take':
      return [stakeId(move), 'rack'];
    case 'pool':
      return [stakeId(move), 'pool'];
    case 'tie':
      return [comparedPlace(state) === move.place && !move.bet ? 'push' : stakeId(move)];
    case 'pay':
      return ['rack', stakeId(move)];
    case 'commission':
    case 'house-bet':
      return ['rack'];
    case 'clear-pool':
      return ['pool', seatId(banker)];
    case 'set':
    case 'call':
    case 'call-number':
    case 'wait':
      return [];
    default:
      return [tapTargetOf(move)];
  }
}

/** In these cases the coach's words leave the trainee to work out the result of a bet. */
const TO_COMPARE = ['in-turn', 'losers-first'];

/** When the coach's words offer a choice, all the options are lit, so that the light does not give the answer away. */
function thingsNamed(state: PaiGowState, move: PaiGowMove, { id, facts = {} }: Advice): (string | undefined)[] {
  const place = Number(facts.place);
  if (facts.wager === 'main' && TO_COMPARE.includes(String(facts.case)))
    return [stakeId({ place }), 'push', state.bank ? 'pool' : 'rack', facts.case === 'in-turn' ? 'rack' : undefined];
  switch (id) {
    case 'fortune':
      return [stakeId({ place, bet: 'fortune' }), 'rack', facts.case === 'fold' ? undefined : 'pays'];
    case 'side-bet':
      return [
        stakeId({ place, bet: facts.wager as SideBet }),
        ...(facts.case === 'share' ? [] : ['rack', facts.case === 'fold' ? undefined : 'pays']),
      ];
    case 'rack-sensors':
      return facts.case === 'next' ? routeOf(state, move) : ['lock-in', 'rack'];
    case 'envy':
      return [...routeOf(state, move), 'pays'];
    case 'request':
      return [`request-${place}`, facts.case === 'off' ? undefined : 'marker'];
    case 'deliver-first':
      return routeOf(state, move).slice(0, 1);
    case 'count-stub':
      return ['deck', 'holder'];
    case 'deal':
      return facts.case === state.house.passes ? ['boxes'] : routeOf(state, move);
    case 'exposed':
      return [`stack-${String(facts.slot)}`];
    case 'read-dice':
      return ['dice'];
    case 'read-machine':
      return ['display'];
    default:
      return routeOf(state, move);
  }
}

/** Once chips are counted out, their confirm button is lit, and the coach explains the amount instead of the result. */
function withChipsOut(state: PaiGowState, instruction: Instruction<PaiGowMove>): Instruction<PaiGowMove> {
  const { move, facts, targets } = instruction;
  if (move?.type === 'commission') return { ...instruction, targets: [...targets, 'commission'] };
  if (move?.type === 'house-bet') return { ...instruction, targets: [...targets, 'pay'] };
  if (move?.type !== 'pay') return instruction;
  if (move.bet && move.bet !== 'fortune') return { ...instruction, targets: [...targets, 'sum'] };
  return {
    ...instruction,
    key: 'paiGow.advice.pay',
    facts: { ...facts, case: move.bet ?? (move.place === DEALER ? 'house' : 'main') },
    targets: distinct([...seatsNamed(instruction), ...routeOf(state, move), 'pay', move.bet && 'pays']),
  };
}

/** The dealer's own place is lit only when a hand is to be delivered to it. */
function seatsNamed({ id, facts = {} }: Advice): string[] {
  if (id === 'deliver-first') return [];
  const places = id === 'dragon' ? [facts.from, facts.place] : [facts.place];
  return places.flatMap((place) => (typeof place === 'number' && place !== DEALER ? [seatId(place)] : []));
}

function distinct(ids: readonly (string | undefined)[]): string[] {
  return [...new Set(ids)].filter((id) => id !== undefined);
}

export function instructionOf(state: PaiGowState, draft: unknown): Instruction<PaiGowMove> {
  const instruction = instructionFor(paiGow, state, (move, advice) =>
    distinct([...seatsNamed(advice), ...(dealingTargets(state, advice, seatId) ?? thingsNamed(state, move, advice))]),
  );
  if (instruction.id === 'deal') return { ...instruction, afterPause: !instruction.targets.includes('boxes') };
  const { chips, working } = readDraft(draft, state);
  if (state.chips) return withRealChips(state, instruction, working);
  return chips.length > 0 ? withChipsOut(state, instruction) : instruction;
}
