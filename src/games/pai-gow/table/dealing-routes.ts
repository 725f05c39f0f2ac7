import type { Advice } from '../../../engine/game';
import { dealsCardByCard, dealsStacks } from '../procedure/method';
import type { PaiGowMove } from '../procedure/phases';
import { DEALER, type PaiGowState } from '../procedure/state';

// What `instruction.ts` needs to know of the moves that only some houses have.

type SeatId = (place: number) => string;
type Route = [thing: string, to?: string];

export function dealingRoute(state: PaiGowState, move: PaiGowMove, seatId: SeatId): Route | null {
  switch (move.type) {
    case 'load-shoe':
      return ['deck', 'shoe'];
    case 'unload':
      return ['shuffled', seatId(DEALER)];
    case 'search':
      return [`${dealsStacks(state) ? 'stack' : 'hand'}-${move.slot}`];
    case 'remove-deck':
      return ['deck', 'floor'];
    case 'offer-bank':
      return ['marker', seatId(move.place)];
    case 'deal':
      return dealsCardByCard(state) ? ['deck', seatId(move.slot)] : null;
    default:
      return null;
  }
}

/** The things to light, where they are not those of the move's route. */
export function dealingTargets(state: PaiGowState, { id, facts = {} }: Advice, seatId: SeatId): string[] | null {
  if (id === 'end-search') return ['deck', 'holder', 'floor'];
  if (id === 'deliver-next' && facts.case === 'card') return [seatId(Number(facts.place))];
  return id === 'exposed' && dealsCardByCard(state) ? [`place-${String(facts.slot)}`] : null;
}
