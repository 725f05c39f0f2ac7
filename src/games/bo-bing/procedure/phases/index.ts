import type { GameProcedure } from '../../../../engine/game-definition';
import { buildProcedure, mergeDeclared, type MovesIn, type WaitMove } from '../../../../engine/procedure';
import { houseSchema, versionOf, type House } from '../house';
import { MARK_ORDER, MOVE_ORDER } from '../listing-order';
import { scenarioSchema, type Scenario } from '../scenario';
import { start } from '../start';
import { copyState, type BoBingState } from '../state';
import { DONE, endingPhase, throwOffCount } from './ending';
import { rulingsPhase } from './rulings';
import { turnsPhase } from './turns';

/** The first phase that has something due decides what is due. So a throw is ruled on before the dice are passed. */
const PHASES = [rulingsPhase, turnsPhase, endingPhase] as const;

type AnyPhase = (typeof PHASES)[number];

export type BoBingMove = MovesIn<AnyPhase['moves']> | WaitMove;
export type MoveOf<T extends BoBingMove['type']> = BoBingMove & { readonly type: T };

export const MARKS = mergeDeclared(
  PHASES.map(({ marks }) => marks),
  MARK_ORDER,
);
export const DUTIES = mergeDeclared(PHASES.map(({ duties }) => duties));
export const STEPS = mergeDeclared(PHASES.map(({ steps }) => steps));

export type MarkId = keyof typeof MARKS;
export type DutyId = keyof typeof DUTIES;
export type Step = keyof typeof STEPS;

export const {
  game: boBing,
  actionSchema,
  takeOverPoints,
} = buildProcedure<House, Scenario, BoBingState, BoBingMove, Step>({
  id: 'bo-bing',
  rulesVersion: 2,
  versionOf,
  phases: PHASES,
  moveOrder: MOVE_ORDER,
  start,
  copy: copyState,
  done: DONE,
  ignores: ({ players }, move) => 'player' in move && move.player >= players.length,
  // The whole throw-off is one step, though each throw in it counts as a turn.
  lapAt: (state) => state.turn - throwOffCount(state),
});

export const procedure: GameProcedure<House, Scenario, BoBingState, BoBingMove> = {
  game: boBing,
  words: 'boBing',
  houseSchema,
  scenarioSchema,
  actionSchema,
  takeOverPoints,
  costOf: () => [],
};
