import { oneOf, type Exercise, type MakeExercise } from '../../../engine/course';
import type { Span } from '../../../engine/excerpt';
import type { Cents } from '../../../engine/money';
import { takesCommission, playersMayBank, type House } from '../procedure/house';
import type { Incident, Scenario } from '../procedure/scenario';
import { parseHand, type Card } from '../rules/cards';
import { COMMON_FORTUNE, type FortuneHand } from '../rules/fortune';
import type { RuleId } from '../rules/house-way';
import { drillHand } from './border-hands';
import { CELLS, formatCell, twoPairHand } from './two-pair-hands';

export type Make = MakeExercise<House, Scenario>;

const QUIET: Scenario = { shuffle: 'hand', extent: 'full', events: 'quiet' };

function part(span: Span, scenario: Partial<Scenario> = {}, house: Partial<House> = {}): Exercise<House, Scenario> {
  return { scenario: { ...QUIET, ...scenario }, span, house };
}

function fixed(span: Span, scenario: Partial<Scenario> = {}, house: Partial<House> = {}): Make {
  return () => part(span, scenario, house);
}

export { oneOf };

function onlyIf(holds: (house: House) => boolean, make: Make): Make {
  return (house, random) => (holds(house) ? make(house, random) : null);
}

const given = (...incidents: Incident[]): Partial<Scenario> => ({ incidents });
const MACHINE = { shuffle: 'machine' } as const;
const THROWING = ['shake', 'setDown', 'noMoreBets', 'liftLid', 'readDice', 'coverAgain'];

export const shuffle = fixed({ from: 'shuffle' });
export const limits = fixed({ from: 'waitForBets', through: ['limits', 'shuffle'] }, given('bet-outside-limits'));
export const stacks = fixed({ from: 'deal', through: ['misdeal', 'spread', 'countStub'] });
export const goodStub = fixed({ from: 'spread', through: ['countStub'] });
export const wrongStub = oneOf(
  ...(['three-left', 'five-left'] as const).map((fault) =>
    fixed({ from: 'spread', through: ['countStub'] }, given(fault)),
  ),
);
export const headTail = fixed({ from: 'head', through: ['tail', 'square'] });
export const goodThrow = fixed({ from: 'shake', through: THROWING });
export const badThrow = fixed({ from: 'shake', through: THROWING }, given('bad-throw'));
export const goodDice = fixed({ from: 'readDice' });
export const stackedDice = fixed({ from: 'readDice' }, { ...given('bad-throw'), badLie: 'stacked' });
export const cockedDice = fixed({ from: 'readDice' }, { ...given('bad-throw'), badLie: 'cocked' });
export const count = fixed({ from: 'deliverFirst' });
export const delivery = fixed({ from: 'deliverFirst', through: ['deliverNext'] });
export const clearing = fixed({ from: 'cupAway', through: ['dragon', 'deadHands'] }, { players: 4 });
export const wholeDeal = fixed({ from: 'waitForBets', through: 'end' }, { extent: 'deal' });
export const machineDeal = fixed({ from: 'waitForBets', through: 'end' }, { ...MACHINE, extent: 'deal' });
export const machineStart = fixed(
  { from: 'machineShuffle', through: ['load', 'machineNoMoreBets', 'press', 'readMachine', 'deliverFirst'] },
  MACHINE,
);

export function setCards(cards: readonly Card[] | null): Exercise<House, Scenario> | null {
  return cards && part({ from: 'set' }, { ...MACHINE, players: 3, dealerHand: cards });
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
    part(
      { from: variant === 'standard' ? 'settle' : 'settleFree', where, through: ['commission'] },
      { ...MACHINE, ...scenario },
    );
}

const COPIES = ['win-copy', 'copy-win', 'lose-copy', 'copy-lose', 'copy-copy'];
export const loser = seat({ reason: ['lose-lose'] });
export const push = seat({ reason: ['win-lose', 'lose-win'] });
export const winner = seat({ reason: ['win-win'] });
export const copy = seat({ reason: COPIES }, given('copy'));
export const foul = seat({ reason: ['foul'] }, given('foul'));
export const fourThree = seat({ reason: ['four-three'] }, given('four-three'));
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
export const wholeTable = fixed({ from: 'openOwn', through: 'end' }, { ...MACHINE, players: 3 });

/** These have no place in a house where players never bank. */
function banked(span: Span, scenario: Partial<Scenario> = {}): Make {
  return onlyIf(playersMayBank, fixed(span, { bank: 'player', ...scenario }));
}

const BANKERS_CUP = [...THROWING, 'handCup', 'bankerShakes', 'lidReach'];
const BANKED_SEATS = ['backToSeat', 'settleBanked', 'settleFree', 'commission'];
export const goodRequest = banked({ from: 'request', through: ['houseBet'] });
export const badRequest = banked({ from: 'request' }, { bank: 'house', players: 3, ...given('bank-ineligible') });
export const coBankRequest = onlyIf(
  ({ banking }) => banking === 'co-bank',
  banked({ from: 'request', through: ['houseBet'] }, { bank: 'co-bank' }),
);
export const bankersCut = onlyIf(({ cut }) => cut === 'banker-first', banked({ from: 'shuffle' }));
export const namedHead = banked({ from: 'head', through: ['tail', 'square'] }, given('named-head'));
export const bankersCup = banked({ from: 'shake', through: BANKERS_CUP });
export const bankersNoDice = banked({ from: 'readDice', through: BANKERS_CUP }, given('bad-throw'));
export const bankersCount = oneOf(
  banked({ from: 'deliverFirst' }),
  banked({ from: 'deliverFirst' }),
  banked({ from: 'deliverFirst' }, MACHINE),
);
export const bankersHand = banked({ from: 'openBanker', through: ['settleHouse', 'settleFree', 'moveBank'] });
export const pooling = banked({ from: 'openSeat', through: BANKED_SEATS }, { players: 4 });
export const bankersNet = onlyIf(takesCommission, banked({ from: 'bankCommission' }, { ...MACHINE, players: 5 }));
export const bankedTable = banked({ from: 'openOwn', through: 'end' }, { players: 4 });
export const lidReach = banked(
  { from: 'bankerShakes', through: ['lidReach', 'noMoreBets', 'liftLid'] },
  given('lid-reach'),
);
export const bankerEarly = banked({ from: 'bankerEarly' }, { players: 3, ...given('banker-early') });
export const bankerFoul = banked({ from: 'openBanker', through: ['bankerFoul', 'set'] }, given('banker-foul'));

// An incident is met a little before it happens, so that the trainee has to notice it.
export const lateBet = oneOf(
  ...(['late-bet', 'new-bet'] as const).map((bet) =>
    fixed({ from: 'deliverFirst', through: ['deliverNext', 'lateBet'] }, { players: 3, ...given(bet) }),
  ),
);
export const dieOut = fixed({ from: 'shake', through: [...THROWING, 'tampered'] }, given('die-out'));
export const dieTouched = fixed({ from: 'liftLid', through: ['tampered'] }, given('die-touched'));
export const exposedCard = fixed({ from: 'deal', through: ['exposed'] }, given('card-exposed'));
export const jam = fixed(
  { from: 'deliverFirst', through: ['deliverNext', 'machineFault'] },
  { ...MACHINE, ...given('jam') },
);
export const machineCount = fixed(
  { from: 'load', through: ['machineFault'] },
  { ...MACHINE, ...given('machine-count') },
);
export const fold = fixed(
  { from: 'takeFold', through: ['countFold', 'discardFold'] },
  { ...MACHINE, ...given('fold') },
);
export const help = fixed({ from: 'help', through: ['set'] }, { ...MACHINE, ...given('help') });

/** Side bets and other games are taught even where the house has none: a dealer will meet them elsewhere. */
function withFortune(span: Span, scenario: Partial<Scenario> = {}): Make {
  return ({ fortune }) =>
    part(span, { ...MACHINE, sideBets: true, ...scenario }, { fortune: fortune ?? COMMON_FORTUNE });
}

export const envyButtons = withFortune({ from: 'envyButton' }, { players: 5 });
export const fortuneWins = withFortune({ from: 'fortune', where: { case: ['pay'] } }, given('fortune-hand'));
export const fortuneOn = (fortuneHand: FortuneHand): Make =>
  withFortune({ from: 'fortune', where: { reason: [fortuneHand] } }, { fortuneHand });
export const fortuneLoses = withFortune({ from: 'fortune', where: { case: ['take'] } });
export const envy = withFortune({ from: 'envy' }, { players: 3, ...given('envy') });
export const dragonHand = fixed({ from: 'dragon' }, { ...MACHINE, players: 3 }, { dragonHand: true });
export const faceUp = fixed(
  { from: 'openOwn', through: 'end' },
  { ...MACHINE, players: 2, ...given('push-hand') },
  { variant: 'face-up' },
);
export const queenHigh = fixed(
  { from: 'settleFree' },
  { ...MACHINE, ...given('push-hand') },
  { variant: 'queen-high' },
);
export const ownPushHand: Make = ({ variant }) =>
  variant === 'standard' ? null : part({ from: 'settleFree' }, { ...MACHINE, ...given('push-hand') });
export const commissionFree = oneOf(
  ...(['face-up', 'queen-high'] as const).flatMap((variant) => [
    fixed({ from: 'settleFree' }, MACHINE, { variant }),
    fixed({ from: 'settleFree' }, { ...MACHINE, ...given('push-hand') }, { variant }),
  ]),
);
