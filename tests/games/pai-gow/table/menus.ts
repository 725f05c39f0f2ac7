import type { MoveOf, PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import { formatCard } from '../../../../src/games/pai-gow/rules/cards';
import { tapsFor } from '../../../../src/games/pai-gow/table/draft';
import { tapTargetOf } from '../../../../src/games/pai-gow/table/instruction';
import { stakeId } from '../../../../src/games/pai-gow/table/selectors';

/** A thing to tap, then the lines to pick from its menu. */
export type Pick = readonly [thing: string, ...items: string[]];

/** The things to tap in counting out a sum. */
export function countOut(sum: number): string[] {
  return tapsFor(sum).map((tap) => (tap === 'times' ? tap : `chip-${tap}`));
}

function spending(move: MoveOf<'pay' | 'commission' | 'house-bet'>): Pick[] {
  const counted = countOut(move.sum).map((id): Pick => [id]);
  return [...counted, move.type === 'house-bet' ? ['sum', move.type] : ['sum', move.type, stakeId(move)]];
}

/** How a move is made with taps and menus alone. Calls and waits are not made on the table. */
export function picksFor(move: PaiGowMove, banker?: number, inRow = true): Pick[] {
  switch (move.type) {
    case 'shuffle':
      return [['deck', move.move]];
    case 'cut':
    case 'offer-cut':
    case 'spread':
    case 'discard':
    case 'load':
    case 'load-shoe':
    case 'remove-deck':
      return [['deck', move.type]];
    case 'unload':
      return [['machine', move.type]];
    case 'offer-bank':
      return [['marker', `place-${move.place}`]];
    case 'search':
      return [[`${inRow ? 'stack' : 'hand'}-${move.slot}`]];
    case 'deal':
      return [[`${inRow ? 'stack' : 'place'}-${move.slot}`]];
    case 'push':
    case 'turn':
    case 'square':
      return [[`stack-${move.slot}`, move.type]];
    case 'shake':
    case 'set-down':
    case 'lift-lid':
    case 'cover':
    case 'put-away':
      return [['cup', move.type]];
    case 'deliver':
      return [[`stack-${move.slot}`, 'deliver', `place-${move.place}`]];
    case 'deliver-packet':
      return [['packet', `place-${move.place}`]];
    case 'collect':
    case 'open':
    case 'count':
      return [[`hand-${move.place}`, move.type]];
    case 'move-bank':
      return [[`hand-${banker}`, move.type]];
    case 'offer':
      return [[`hand-${move.from}`, move.type, `place-${move.place}`]];
    case 'set':
      return [...move.low.map((card): Pick => [`card-${formatCard(card)}`]), ['set']];
    case 'rack-sensor':
      return [[`sensor-${move.place}`, move.type]];
    case 'refuse-side':
    case 'refuse':
    case 'take':
    case 'pool':
    case 'tie':
      return [[stakeId(move), move.type]];
    case 'pay':
    case 'commission':
    case 'house-bet':
      return spending(move);
    case 'allow-bank':
    case 'refuse-bank':
    case 'hand-cup':
    case 'stop':
    case 'ask-wait':
    case 'help':
    case 'envy':
      return [[`player-${move.place}`, move.type]];
    case 'clear-pool':
      return [['pool', move.type]];
    case 'gather':
      return [['holder', move.type]];
    case 'call':
    case 'call-number':
    case 'wait':
      return [];
    default:
      return [[tapTargetOf(move)]];
  }
}
