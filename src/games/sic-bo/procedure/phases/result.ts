import { total } from '../../../../engine/dice';
import type { Facts } from '../../../../engine/phrase';
import { memoize } from '../../../../engine/memoize';
import { beatenByTriple, inOrder, sizeOf, SPOTS, winners, type LayoutName } from '../../rules/spots';
import { duty, slip, slipAgain, speak, wasMarked, type Duty } from '../marks';
import type { MoveOf } from '../moves';
import type { SicBoState } from '../state';

export function resultOf({ dome }: SicBoState): Omit<MoveOf<'announce'>, 'type'> {
  const faces = inOrder(dome.dice.faces);
  return { faces, total: total(faces), size: sizeOf(faces) };
}

/** False when the floor stops the dealer for going on with a die stacked or leaning. */
export function checkReadable(state: SicBoState, by: 'result' | 'settle' | 'cover'): boolean {
  const { lie } = state.dome.dice;
  if (lie !== 'flat') slip(state, 'bad-throw-read', { case: by, lie });
  return lie === 'flat';
}

export function callVoid(state: SicBoState): void {
  const { dome } = state;
  if (dome.throw === 'void') return;
  if (dome.throw !== 'shown') return slipAgain(state, 'needless-call', { case: 'void' });
  if (dome.dice.lie === 'flat') return slip(state, 'good-throw-voided', resultOf(state));
  dome.throw = 'void';
  state.betting = 'closed';
}

function hasResult(state: SicBoState): boolean {
  if (state.dome.throw === 'shown') return checkReadable(state, 'result');
  slipAgain(state, 'needless-call', { case: 'result' });
  return false;
}

export function announce(state: SicBoState, move: MoveOf<'announce'>): void {
  const said = { faces: inOrder(move.faces), total: move.total, size: move.size };
  speak(state, 'dealer', 'result', said);
  if (!hasResult(state)) return;
  const due = resultOf(state);
  if (JSON.stringify(said) === JSON.stringify(due)) state.memory.announced = true;
  else slip(state, 'wrong-announcement', { ...due, saidFaces: said.faces, saidTotal: said.total, saidSize: said.size });
}

export function key(state: SicBoState, faces: readonly number[]): void {
  if (!hasResult(state)) return;
  const due = resultOf(state);
  if (inOrder(faces).join() !== due.faces.join()) return slip(state, 'wrong-key', { ...due, keyed: inOrder(faces) });
  // A wrong announcement was still an announcement, and has had its mark.
  if (!state.memory.announced && !wasMarked(state, 'wrong-announcement'))
    slip(state, 'call-missed', { ...due, case: 'result' }, { of: 'result' });
  state.memory.announced = true;
  state.lit = due.faces;
  if (state.scenario.extent === 'deal') state.complete = true;
}

const winnersOf = memoize((layout: LayoutName, faces: readonly number[]) => winners(layout, faces).map(({ id }) => id));

function winningSpots(state: SicBoState): string[] {
  return [...winnersOf(state.house.layout, state.dome.dice.faces)];
}

export function point(state: SicBoState, spots: readonly string[]): void {
  const due = winningSpots(state);
  const missed = due.filter((spot) => !spots.includes(spot));
  const extra = [...new Set(spots)].filter((spot) => !due.includes(spot));
  const beaten = SPOTS[state.house.layout].some(
    (spot) => extra.includes(spot.id) && beatenByTriple(spot, state.dome.dice.faces),
  );
  const facts: Facts = {
    ...(beaten && { case: 'triple' }),
    ...resultOf(state),
    missed,
    extra,
    due,
    missedCount: missed.length,
    extraCount: extra.length,
    dueCount: due.length,
  };
  if (missed.length + extra.length > 0) return slip(state, 'wrong-winners', facts);
  state.lit = resultOf(state).faces;
  state.complete = true;
}

export function resultDuty(state: SicBoState): Duty | null {
  const { dome } = state;
  if (dome.throw !== 'shown' || state.lit) return null;
  const result = resultOf(state);
  if (state.scenario.extent === 'point')
    return duty('result', 'point', [{ type: 'point', spots: winningSpots(state) }], result);
  if (dome.dice.lie !== 'flat')
    return duty('read', 'read-dice', [{ type: 'call', call: 'void' }], { case: 'bad', lie: dome.dice.lie });
  if (!state.memory.announced) return duty('read', 'read-dice', [{ type: 'announce', ...result }], result);
  return duty('result', 'key', [{ type: 'key', faces: result.faces }], result);
}
