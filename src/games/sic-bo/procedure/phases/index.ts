import type { GameProcedure } from '../../../../engine/game-definition';
import { buildProcedure, mergeDeclared, type MovesIn, type WaitMove } from '../../../../engine/procedure';
import { costOf } from '../cost';
import { houseSchema, versionOf, type House } from '../house';
import { MARK_ORDER, MOVE_ORDER } from '../listing-order';
import { scenarioSchema, type Scenario } from '../scenario';
import { start } from '../start';
import { copyState, type SicBoState } from '../state';
import { bettingPhase } from './betting';
import { domePhase } from './dome';
import { handlingPhase } from './handling';
import { resultPhase } from './result';
import { DONE, settlingPhase } from './settling';

/**
 * The first phase that has something due decides what is due. Settling leads because a round begins where the last one
 * ended, perhaps with a winner unpaid.
 */
const PHASES = [settlingPhase, resultPhase, domePhase, bettingPhase, handlingPhase] as const;

type AnyPhase = (typeof PHASES)[number];

export type SicBoMove = MovesIn<AnyPhase['moves']> | WaitMove;
export type MoveOf<T extends SicBoMove['type']> = SicBoMove & { readonly type: T };

export const MARKS = mergeDeclared(
  PHASES.map(({ marks }) => marks),
  MARK_ORDER,
);
export const DUTIES = mergeDeclared(PHASES.map(({ duties }) => duties));
export const STEPS = mergeDeclared(PHASES.map(({ steps }) => steps));

export type MarkId = keyof typeof MARKS;
export type DutyId = keyof typeof DUTIES;
export type Step = keyof typeof STEPS;

/** Each throw is one lap. Paying the last round's winner comes before the first. */
function lapAt(state: SicBoState): number {
  if (sicBo.advise(state).id === 'pay-old') return 0;
  return state.dome.throws + Number(state.dome.throw !== 'shown');
}

export const {
  game: sicBo,
  actionSchema,
  takeOverPoints,
} = buildProcedure<House, Scenario, SicBoState, SicBoMove, Step>({
  id: 'sic-bo',
  rulesVersion: 2,
  versionOf,
  phases: PHASES,
  moveOrder: MOVE_ORDER,
  start,
  copy: copyState,
  done: DONE,
  // Pointing out the winners is an exercise of its own, which has no other move.
  ignores: ({ scenario }, { type }) => (type === 'point') !== (scenario.extent === 'point'),
  // The coach asks for the announcement as part of reading the dice, but it is the first half of the result.
  takeOverStep: ({ dome, lit }, { step }) =>
    dome.throw === 'shown' && dome.dice.lie === 'flat' && !lit ? 'result' : step,
  lapAt,
});

export const procedure: GameProcedure<House, Scenario, SicBoState, SicBoMove> = {
  game: sicBo,
  words: 'sicBo',
  houseSchema,
  scenarioSchema,
  actionSchema,
  takeOverPoints,
  costOf,
};
