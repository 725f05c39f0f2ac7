import type { GameProcedure } from '../../../../engine/game-definition';
import { buildProcedure, mergeDeclared, type MovesIn, type WaitMove } from '../../../../engine/procedure';
import { withChips } from '../chips';
import { costOf } from '../cost';
import { houseSchema, versionOf, type House } from '../house';
import { MARK_ORDER, MOVE_ORDER } from '../listing-order';
import { scenarioSchema, type Scenario } from '../scenario';
import { start } from '../start';
import { copyState, type PaiGowState } from '../state';
import { bankNetPhase } from './bank-net';
import { bankOfferPhase } from './bank-offer';
import { bankersHandPhase } from './bankers-hand';
import { bankingPhase } from './banking';
import { bettingPhase } from './betting';
import { callsPhase } from './calls';
import { cardByCardPhase } from './card-by-card';
import { clearingPhase, closesDealOnly, endDealOnly } from './clearing';
import { dealingPhase } from './dealing';
import { deliveryPhase } from './delivery';
import { dicePhase } from './dice';
import { dragonHandPhase } from './dragon-hand';
import { envyButtonsPhase } from './envy-buttons';
import { foldsPhase } from './folds';
import { DONE, gatheringPhase } from './gathering';
import { generatorPhase } from './generator';
import { handlingPhase } from './handling';
import { headTailPhase, wrongHeadOrTailInPlay } from './head-tail';
import { machinePhase } from './machine';
import { sensorsPhase } from './sensors';
import { settingPhase } from './setting';
import { settlingPhase } from './settling';
import { shoePhase } from './shoe';
import { shufflePhase } from './shuffle';
import { sideLimitsPhase } from './side-limits';
import { stubPhase } from './stub';
import { stubSearchPhase } from './stub-search';

/** The round, in order. The first phase that has something due decides what is due. */
export const PHASES = [
  bettingPhase,
  bankingPhase,
  bankOfferPhase,
  sideLimitsPhase,
  handlingPhase,
  envyButtonsPhase,
  sensorsPhase,
  shufflePhase,
  shoePhase,
  machinePhase,
  dealingPhase,
  stubSearchPhase,
  stubPhase,
  headTailPhase,
  dicePhase,
  generatorPhase,
  deliveryPhase,
  cardByCardPhase,
  dragonHandPhase,
  clearingPhase,
  settingPhase,
  bankersHandPhase,
  foldsPhase,
  settlingPhase,
  bankNetPhase,
  gatheringPhase,
  callsPhase,
] as const;

type AnyPhase = (typeof PHASES)[number];

export type PaiGowMove = MovesIn<AnyPhase['moves']> | WaitMove;
export type MoveOf<T extends PaiGowMove['type']> = PaiGowMove & { readonly type: T };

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
  game: paiGow,
  actionSchema,
  takeOverPoints,
} = buildProcedure<House, Scenario, PaiGowState, PaiGowMove, Step>({
  id: 'pai-gow',
  rulesVersion: 2,
  versionOf,
  phases: PHASES,
  moveOrder: MOVE_ORDER,
  start: (house, scenario, seed) => withChips(start(house, scenario, seed)),
  copy: copyState,
  done: DONE,
  ignores: closesDealOnly,
  afterMove: endDealOnly,
  takeOverStep(state, { id, step }) {
    if (wrongHeadOrTailInPlay(state)) return null;
    // The rule book describes the machine's one riffle as part of loading it.
    return id === 'machine-shuffle' ? 'load' : step;
  },
  lapAt: ({ deal }) => deal,
});

export const procedure: GameProcedure<House, Scenario, PaiGowState, PaiGowMove> = {
  game: paiGow,
  words: 'paiGow',
  houseSchema,
  scenarioSchema,
  actionSchema,
  takeOverPoints,
  costOf,
};
