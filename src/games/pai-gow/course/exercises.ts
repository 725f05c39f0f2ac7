import { HIGH_CHIP } from '../../../engine/chip-stacks';
import { chipSetOf } from '../../../engine/chips';
import { oneOf, withRealChips, type Exercise, type MakeExercise } from '../../../engine/course';
import type { Span } from '../../../engine/excerpt';
import type { Cents } from '../../../engine/money';
import { readStack, type Colours } from '../../../engine/stack-reading';
import { playersMayBank, takesCommission, type House } from '../procedure/house';
import { closesBeforeStacks, hasDice, hasStacks } from '../procedure/method';
import type { DutyId } from '../procedure/phases';
import type { Incident, Scenario } from '../procedure/scenario';
import { whenBanked } from '../procedure/side-bet-settings';
import { parseHand, type Card } from '../rules/cards';
import { type FortuneHand } from '../rules/fortune';
import type { RuleId } from '../rules/house-way';
import { drillHand } from './drill-hands';
import { CELLS, formatCell, twoPairHand } from './two-pair-hands';

export type Make = MakeExercise<House, Scenario>;

const QUIET: Scenario = { shuffle: 'hand', extent: 'full', events: 'quiet' };

function exercise(
  span: Span<DutyId>,
  scenario: Partial<Scenario> = {},
  house: Partial<House> = {},
): Exercise<House, Scenario> {
  return { scenario: { ...QUIET, ...scenario }, span, house };
}

function fixed(span: Span<DutyId>, scenario: Partial<Scenario> = {}, house: Partial<House> = {}): Make {
  return () => exercise(span, scenario, house);
}

export { oneOf };

function onlyIf(holds: (house: House) => boolean, make: Make): Make {
  return (house, random) => (holds(house) ? make(house, random) : null);
}

const ifDice = (make: Make): Make => onlyIf(hasDice, make);
const ifStacks = (make: Make): Make => onlyIf(hasStacks, make);
const either =
  (holds: (house: House) => boolean, yes: Make, no: Make): Make =>
  (house, random) =>
    (holds(house) ? yes : no)(house, random);
const SEARCH: readonly DutyId[] = ['count-stub', 'search', 'end-search'];
const withIncidents = (...incidents: Incident[]): Partial<Scenario> => ({ incidents });
const MACHINE = { shuffle: 'machine' } as const;
const THROWING: readonly DutyId[] = ['shake', 'set-down', 'no-more-bets', 'lift-lid', 'read-dice', 'cover-again'];

export const shuffle = fixed({ from: 'shuffle', through: ['load-shoe'] });
export const limits = fixed(
  { from: 'wait-for-bets', through: ['limits', 'offer-bank', 'shuffle', 'load-shoe'] },
  withIncidents('bet-outside-limits'),
);
export const stacks = ifStacks(
  either(
    closesBeforeStacks,
    fixed({ from: 'close-bets', through: ['deal', 'misdeal', 'spread', 'count-stub'] }),
    fixed({ from: 'deal', through: ['misdeal', 'spread', 'count-stub'] }),
  ),
);
export const goodStub = fixed({ from: 'spread', through: ['count-stub'] });
export const wrongStub = oneOf(
  ...(['three-left', 'five-left'] as const).map((fault) =>
    fixed({ from: 'spread', through: SEARCH }, withIncidents(fault)),
  ),
);
export const wrongStubOfStacks = ifStacks(wrongStub);
export const wrongStubOfCards = onlyIf((house) => !hasStacks(house), wrongStub);
export const cardByCard = onlyIf(
  (house) => !hasStacks(house),
  fixed({ from: 'deliver-first', through: ['deliver-next', 'spread', 'count-stub'] }),
);
export const generator = onlyIf(
  (house) => !hasDice(house),
  either(
    closesBeforeStacks,
    fixed({ from: 'generate', through: ['read-machine'] }),
    fixed({ from: 'generator-no-more-bets', through: ['generate', 'read-machine'] }),
  ),
);
export const headTail = ifStacks(fixed({ from: 'head', through: ['tail', 'square'] }));
export const goodThrow = ifDice(fixed({ from: 'shake', through: THROWING }));
export const badThrow = ifDice(fixed({ from: 'shake', through: THROWING }, withIncidents('bad-throw')));
export const goodDice = ifDice(fixed({ from: 'read-dice' }));
export const stackedDice = ifDice(fixed({ from: 'read-dice' }, { ...withIncidents('bad-throw'), badLie: 'stacked' }));
export const cockedDice = ifDice(fixed({ from: 'read-dice' }, { ...withIncidents('bad-throw'), badLie: 'cocked' }));
export const count = fixed({ from: 'deliver-first' });
export const delivery = fixed({ from: 'deliver-first', through: ['deliver-next'] });
export const clearing = either(
  hasDice,
  fixed({ from: 'cup-away', through: ['dragon', 'dead-hands'] }, { players: 4 }),
  fixed({ from: 'dead-hands' }, { players: 4 }),
);
export const wholeDeal = fixed({ from: 'wait-for-bets', through: 'end' }, { extent: 'deal' });
export const machineDeal = fixed({ from: 'wait-for-bets', through: 'end' }, { ...MACHINE, extent: 'deal' });
export const machineStart = either(
  (house) => house.machineShufflesOnly === true,
  fixed({ from: 'machine-shuffle', through: ['load', 'start-shuffler', 'unload'] }, MACHINE),
  fixed(
    { from: 'machine-shuffle', through: ['load', 'machine-no-more-bets', 'press', 'read-machine', 'deliver-first'] },
    MACHINE,
  ),
);

export function setCards(cards: readonly Card[] | null): Exercise<House, Scenario> | null {
  return cards && exercise({ from: 'set' }, { ...MACHINE, players: 3, dealerHand: cards });
}

export function setThese(cards: string): Make {
  return () => setCards(parseHand(cards));
}

export function setRule(rule: RuleId, joker?: boolean): Make {
  return (house, random) => setCards(drillHand(rule, house, random, joker));
}

/** Null for a name that is no cell of the two-pair grid. */
export function setCell(name: string): Make | null {
  const cell = CELLS.find((each) => formatCell(each) === name);
  return cell ? (_, random) => setCards(twoPairHand(cell, random)) : null;
}

/** One seat's main bet, from the moment that its hand is open. */
function seat(where: Span['where'], scenario: Partial<Scenario> = {}): Make {
  return ({ variant }) =>
    exercise(
      { from: variant === 'standard' ? 'settle' : 'settle-free', where, through: ['commission'] },
      { ...MACHINE, ...scenario },
    );
}

const COPIES = ['win-copy', 'copy-win', 'lose-copy', 'copy-lose', 'copy-copy'];
export const loser = seat({ reason: ['lose-lose'] });
export const push = seat({ reason: ['win-lose', 'lose-win'] });
export const winner = seat({ reason: ['win-win'] });
export const copy = seat({ reason: COPIES }, withIncidents('copy'));
export const foul = seat({ reason: ['foul'] }, withIncidents('foul'));
export const fourThree = seat({ reason: ['four-three'] }, withIncidents('four-three'));
export const commission = onlyIf(takesCommission, winner);

/** A winner with one of these bets, or with any where the house's limits rule them out. */
function winnerOf(...bet: Cents[]): Make {
  return (house, random) => {
    const allowed = bet.some((each) => each >= house.limits.min && each <= house.limits.max);
    return (allowed ? seat({ reason: ['win-win'], bet }) : winner)(house, random);
  };
}

export const plainWinner = winnerOf(2000, 4000, 10_000);
export const oddCommission = onlyIf(takesCommission, winnerOf(600, 1200, 1700, 2800, 6300));
export const wholeTable = fixed({ from: 'open-own', through: 'end' }, { ...MACHINE, players: 3 });

/** An exercise with a player banking. Null in a house where players never bank. */
function banked(span: Span<DutyId>, scenario: Partial<Scenario> = {}): Make {
  return onlyIf(playersMayBank, fixed(span, { bank: 'player', ...scenario }));
}

const BANKERS_CUP: readonly DutyId[] = [...THROWING, 'hand-cup', 'banker-shakes', 'lid-reach'];
const BANKED_SEATS: readonly DutyId[] = ['back-to-seat', 'settle-banked', 'settle-free', 'commission'];
export const goodRequest = either(
  (house) => house.offerBank === true,
  banked({ from: 'offer-bank', through: ['request', 'house-bet'] }),
  banked({ from: 'request', through: ['house-bet'] }),
);
export const badRequest = banked(
  { from: 'request' },
  { bank: 'house', players: 3, ...withIncidents('bank-ineligible') },
);
export const coBankRequest = onlyIf(
  ({ banking }) => banking === 'co-bank',
  banked({ from: 'request', through: ['house-bet'] }, { bank: 'co-bank' }),
);
export const bankersCut = onlyIf(({ cut }) => cut === 'banker-first', banked({ from: 'shuffle' }));
export const namedHead = ifStacks(banked({ from: 'head', through: ['tail', 'square'] }, withIncidents('named-head')));
export const bankersCup = ifDice(banked({ from: 'shake', through: BANKERS_CUP }));
export const bankersNoDice = ifDice(banked({ from: 'read-dice', through: BANKERS_CUP }, withIncidents('bad-throw')));
export const bankersCount = oneOf(
  banked({ from: 'deliver-first' }),
  banked({ from: 'deliver-first' }),
  banked({ from: 'deliver-first' }, MACHINE),
);
export const bankersHand = banked({ from: 'open-banker', through: ['settle-house', 'settle-free', 'move-bank'] });
export const pooling = banked({ from: 'open-seat', through: BANKED_SEATS }, { players: 4 });
export const bankersNet = onlyIf(
  (house) => takesCommission(whenBanked(house)),
  banked({ from: 'bank-commission' }, { ...MACHINE, players: 5 }),
);
export const bankedTable = banked({ from: 'open-own', through: 'end' }, { players: 4 });
export const lidReach = ifDice(
  banked({ from: 'banker-shakes', through: ['lid-reach', 'no-more-bets', 'lift-lid'] }, withIncidents('lid-reach')),
);
export const bankerEarly = banked({ from: 'banker-early' }, { players: 3, ...withIncidents('banker-early') });
export const bankerFoul = banked(
  { from: 'open-banker', through: ['banker-foul', 'set'] },
  withIncidents('banker-foul'),
);

// These exercises start a little before the incident, so that the trainee has to notice it.
export const lateBet = oneOf(
  ...(['late-bet', 'new-bet'] as const).map((bet) =>
    either(
      closesBeforeStacks,
      fixed({ from: 'close-bets', through: ['deal', 'late-bet'] }, { players: 3, ...withIncidents(bet) }),
      fixed({ from: 'deliver-first', through: ['deliver-next', 'late-bet'] }, { players: 3, ...withIncidents(bet) }),
    ),
  ),
);
export const dieOut = ifDice(fixed({ from: 'shake', through: [...THROWING, 'tampered'] }, withIncidents('die-out')));
export const dieTouched = ifDice(fixed({ from: 'lift-lid', through: ['tampered'] }, withIncidents('die-touched')));
export const exposedCard = either(
  hasStacks,
  fixed({ from: 'deal', through: ['exposed'] }, withIncidents('card-exposed')),
  fixed({ from: 'deliver-first', through: ['deliver-next', 'exposed'] }, withIncidents('card-exposed')),
);
export const jam = either(
  (house) => house.machineShufflesOnly === true,
  fixed({ from: 'load', through: ['start-shuffler', 'machine-fault'] }, { ...MACHINE, ...withIncidents('jam') }),
  fixed({ from: 'deliver-first', through: ['deliver-next', 'machine-fault'] }, { ...MACHINE, ...withIncidents('jam') }),
);
export const machineCount = fixed(
  { from: 'load', through: ['machine-fault'] },
  { ...MACHINE, ...withIncidents('machine-count') },
);
export const fold = fixed(
  { from: 'take-fold', through: ['count-fold', 'discard-fold'] },
  { ...MACHINE, ...withIncidents('fold') },
);
export const help = fixed({ from: 'help', through: ['set'] }, { ...MACHINE, ...withIncidents('help') });

function withFortune(span: Span<DutyId>, scenario: Partial<Scenario> = {}): Make {
  return ({ fortune }) => fortune && exercise(span, { ...MACHINE, sideBets: true, ...scenario }, { fortune });
}

export const envyButtons = withFortune({ from: 'envy-button' }, { players: 5 });
export const fortuneWins = withFortune({ from: 'fortune', where: { due: ['pay'] } }, withIncidents('fortune-hand'));
export const fortuneOn = (fortuneHand: FortuneHand): Make =>
  withFortune({ from: 'fortune', where: { reason: [fortuneHand] } }, { fortuneHand });
export const fortuneLoses = withFortune({ from: 'fortune', where: { due: ['take'] } });
export const envy = withFortune({ from: 'envy' }, { players: 3, ...withIncidents('envy') });
export const dragonHand = fixed({ from: 'dragon' }, { ...MACHINE, players: 3 }, { dragonHand: true });
export const faceUp = fixed(
  { from: 'open-own', through: 'end' },
  { ...MACHINE, players: 2, ...withIncidents('push-hand') },
  { variant: 'face-up' },
);
export const queenHigh = fixed(
  { from: 'settle-free' },
  { ...MACHINE, ...withIncidents('push-hand') },
  { variant: 'queen-high' },
);
export const ownPushHand: Make = ({ variant }) =>
  variant === 'standard' ? null : exercise({ from: 'settle-free' }, { ...MACHINE, ...withIncidents('push-hand') });
export const commissionFree = oneOf(
  ...(['face-up', 'queen-high'] as const).flatMap((variant) => [
    fixed({ from: 'settle-free' }, MACHINE, { variant }),
    fixed({ from: 'settle-free' }, { ...MACHINE, ...withIncidents('push-hand') }, { variant }),
  ]),
);

export const readColours = (...colours: Colours[]): Make => readStack(QUIET, ...colours);
export const restack = withRealChips(fixed({ from: 'restack', through: ['in-action'] }, { players: 4 }));
export const highChip = onlyIf(
  (house) =>
    house.callHighChips === true &&
    chipSetOf(house).some(({ value }) => value >= HIGH_CHIP && value <= house.limits.max),
  withRealChips(fixed({ from: 'in-action' }, { players: 6 })),
);
/** Its table takes no commission, so that the pay is as high as the bet. */
export const sizeIn: Make = (house, random) => {
  const paid = withRealChips(winner)(house, random);
  return paid && { ...paid, house: { commission: { ...house.commission, percent: 0 } } };
};
export const chipCommission = withRealChips(oneOf(commission, oddCommission));
export const anyHand = fixed({ from: 'set' }, { ...MACHINE, players: 3 });
