import * as v from 'valibot';
import { total } from '../../../../engine/dice';
import { integerSchema } from '../../../../engine/integer-schema';
import { memoize } from '../../../../engine/memoize';
import type { Facts } from '../../../../engine/phrase';
import { losersToTriple, spotsOf, winners, type Offer } from '../../rules/bets';
import { beatenByTriple, sizeOf, SIZES, sortedFaces, SPOT_IDS, type Size } from '../../rules/spots';
import { CALL_MARKS, defineMove, definePhase, judgeOf, speak, spotSchema, type DutyOf } from '../phase';
import type { SicBoState } from '../state';

// The dealer reads the dice, and either calls the round void or announces the result and keys it in.

const marks = {
  'bad-throw-read': { severity: 'critical', then: 'stopped', step: 'read', criterion: 'bad-throw', skill: 'result' },
  'good-throw-voided': { severity: 'critical', then: 'stopped', step: 'read', criterion: 'announce', skill: 'result' },
  'wrong-announcement': { severity: 'major', then: 'stopped', step: 'result', criterion: 'announce', skill: 'result' },
  'wrong-key': { severity: 'critical', then: 'stopped', step: 'result', criterion: 'key', skill: 'result' },
  'wrong-winners': { severity: 'major', then: 'stopped', step: 'result', criterion: 'winners', skill: 'winners' },
} as const;

const duties = {
  'read-dice': { step: 'read', words: 'readDice', skill: 'result' },
  key: { step: 'result', words: 'key' },
  point: { step: 'result', words: 'point', skill: 'winners' },
} as const;

const { slip, slipAgain, wasMarked, duty } = judgeOf({ ...marks, ...CALL_MARKS }, duties);

type Result = { readonly faces: readonly number[]; readonly total: number; readonly size: Size };

export function resultOf({ dome }: SicBoState): Result {
  const faces = sortedFaces(dome.dice.faces);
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

function announce(state: SicBoState, move: Result): void {
  const said = { faces: sortedFaces(move.faces), total: move.total, size: move.size };
  speak(state, 'dealer', 'result', said);
  if (!hasResult(state)) return;
  const due = resultOf(state);
  if (JSON.stringify(said) === JSON.stringify(due)) state.memory.announced = true;
  else slip(state, 'wrong-announcement', { ...due, saidFaces: said.faces, saidTotal: said.total, saidSize: said.size });
}

function key(state: SicBoState, faces: readonly number[]): void {
  if (!hasResult(state)) return;
  const due = resultOf(state);
  if (sortedFaces(faces).join() !== due.faces.join())
    return slip(state, 'wrong-key', { ...due, keyed: sortedFaces(faces) });
  // A wrong announcement is already marked, so it is not also a missed call.
  if (!state.memory.announced && !wasMarked(state, 'wrong-announcement'))
    slip(state, 'call-missed', { ...due, case: 'result' }, { of: 'result' });
  state.memory.announced = true;
  state.lit = due.faces;
  if (state.scenario.extent === 'deal') state.complete = true;
}

const winnersOf = memoize((offer: Offer, faces: readonly number[]) => winners(offer, faces).map(({ id }) => id));

function winningSpots({ house: { layout, bets }, dome }: SicBoState): string[] {
  return [...winnersOf({ layout, bets }, dome.dice.faces)];
}

function point(state: SicBoState, spots: readonly string[]): void {
  const due = winningSpots(state);
  const missed = due.filter((spot) => !spots.includes(spot));
  const extra = [...new Set(spots)].filter((spot) => !due.includes(spot));
  const beaten = spotsOf(state.house).some(
    (spot) => extra.includes(spot.id) && beatenByTriple(spot, state.dome.dice.faces),
  );
  const facts: Facts = {
    ...(beaten && (state.house.bets ? { case: 'beaten', beaten: losersToTriple(state.house) } : { case: 'triple' })),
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

const facesSchema = v.pipe(v.array(integerSchema(1, 6)), v.length(3), v.readonly());

const moves = {
  announce: defineMove({ faces: facesSchema, total: integerSchema(3, 18), size: v.picklist(SIZES) }, announce),
  /** Key the dice in, which lights the winning spots. */
  key: defineMove({ faces: facesSchema }, (state, { faces }) => key(state, faces)),
  /** Confirm these as all the winning spots. */
  point: defineMove(
    { spots: v.pipe(v.array(spotSchema), v.maxLength(SPOT_IDS.length), v.readonly()) },
    (state, { spots }) => point(state, spots),
  ),
};

type Duty = DutyOf<typeof moves>;

function due(state: SicBoState): Duty | null {
  const { dome } = state;
  if (dome.throw !== 'shown' || state.lit) return null;
  const result = resultOf(state);
  if (state.scenario.extent === 'point') return duty('point', [{ type: 'point', spots: winningSpots(state) }], result);
  if (dome.dice.lie !== 'flat')
    return duty('read-dice', [{ type: 'call', call: 'void' }], { case: 'bad', lie: dome.dice.lie });
  if (!state.memory.announced) return duty('read-dice', [{ type: 'announce', ...result }], result);
  return duty('key', [{ type: 'key', faces: result.faces }], result);
}

export const resultPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: { read: {}, result: { notStarted: ({ memory }) => !memory.announced } },
});
