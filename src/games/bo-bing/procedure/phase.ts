import { integerSchema } from '../../../engine/integer-schema';
import { judgingFor, type Duty as AnyDuty, type DutyKind, type Judge, type MarkKind } from '../../../engine/judge';
import type { Facts } from '../../../engine/phrase';
import { defineMoveFor, type MovesIn, type Phase, type WaitMove } from '../../../engine/procedure';
import { TOURNAMENT_SEATS } from './house';
import type { BoBingState, Call } from './state';

// What the files in `phases` are written with.

export const defineMove = defineMoveFor<BoBingState>();

/** Checks a phase's shape, and keeps the exact types of its ids. */
export function definePhase<const P extends Phase<BoBingState>>(phase: P): P {
  return phase;
}

/** Players are numbered counter-clockwise round the bowl, from 0. Facts count them from 1, as the table labels them. */
export const playerSchema = integerSchema(0, TOURNAMENT_SEATS - 1);

interface CallMove {
  readonly type: 'call';
  readonly call: Call;
}

/** What a phase can have due: one of its own `Moves`, a wait, a call, or one of the `Other` moves. */
export type DutyOf<Moves, Other = never> = AnyDuty<MovesIn<Moves> | WaitMove | CallMove | Other>;

const judging = judgingFor<BoBingState>({
  words: 'boBing',
  progress: (state) => state.turn,
  addMoveFacts: (facts, move) =>
    'player' in move ? Object.assign({}, facts, { player: Number(move.player) + 1 }) : facts,
});

export const { speak } = judging;

interface TurnJudge<MarkId extends string, DutyId extends string, Step extends string> extends Pick<
  Judge<BoBingState, MarkId, DutyId, Step>,
  'slipAgain' | 'duty'
> {
  readonly slip: (state: BoBingState, id: MarkId, facts?: Facts, options?: { step?: Step; follows?: boolean }) => void;
  readonly wasMarked: (state: BoBingState, id: MarkId) => boolean;
}

/** Each turn is judged by itself, so the same slip on another turn earns another mark. */
export function judgeOf<MarkId extends string, DutyId extends string, MarkStep extends string, DutyStep extends string>(
  marks: Readonly<Record<MarkId, MarkKind<MarkStep>>>,
  duties: Readonly<Record<DutyId, DutyKind<DutyStep>>>,
): TurnJudge<MarkId, DutyId, MarkStep | DutyStep> {
  const judge = judging.judgeOf(marks, duties);
  const turnOf = ({ phase, turn }: BoBingState): string => `${phase}/${turn}`;
  return {
    ...judge,
    slip: (state, id, facts, options) =>
      judge.slip(state, id, facts, { of: turnOf(state), step: options?.step, follows: options?.follows }),
    wasMarked: (state, id) => judge.wasMarked(state, id, turnOf(state)),
  };
}
