import { chipsFigure } from '../../../../engine/chip-ideas';
import { addChips, chipSetOf, stackValue } from '../../../../engine/chips';
import type { Facts, Phrase } from '../../../../engine/phrase';
import { playPerfectly } from '../../../../engine/round';
import { workingOf } from '../../../../engine/stack-reading';
import type { Question } from '../../../../engine/worksheet';
import type { Shown } from '../../course/worksheet';
import type { Episode } from '../../procedure/shift-settings';
import { shiftGame } from '../procedure';
import { chipsOn, slipInHand } from '../procedure/papers';
import { isUnderAge, LEGAL_AGE } from '../procedure/players';
import { guestAt, isShift, type ShiftState } from '../procedure/state';
import type { ShiftFigure } from './figures';
import { shiftProblems } from './hints';
import { stepsOf, type Routine } from './steps';

export interface ShiftShown extends Shown {
  readonly figure?: ShiftFigure;
}

type Ask = (state: ShiftState) => Question<ShiftShown>;

function words(key: string, facts: Facts = {}): Phrase {
  return { key: `paiGow.shiftSheet.${key}`, facts };
}

const BLANKS = [{ key: 'paiGow.sheet.answer' }];

/** The episode as a perfect dealer has it when this duty comes. */
function reaching(duty: string, from: ShiftState): ShiftState {
  const { state } = playPerfectly(shiftGame, from, (_, now) => shiftGame.advise(now).id === duty);
  return isShift(state) ? state : from;
}

function hinted(state: ShiftState, kind: 'rule' | 'answer'): Phrase[] {
  return shiftProblems(state).flatMap(({ hints }) =>
    hints.flatMap((hint) => (hint.kind === kind ? hint.sentences : [])),
  );
}

/** The key has the sentences of the coach's hints. */
function withHints(state: ShiftState, ask: Phrase, shown: ShiftShown): Question<ShiftShown> {
  return { ask, shown, blanks: BLANKS, answer: hinted(state, 'answer'), reasons: hinted(state, 'rule') };
}

const paperwork: Ask = (from) => {
  const state = reaching('check-paper', from);
  const { job, table, tubes } = state.shift;
  const paper = job && slipInHand(job);
  if (!paper) throw new RangeError('This episode has no slip.');
  const moved = job.kind === 'fill' ? job.incoming?.chips : job.kind === 'credit' && chipsOn(paper);
  const counted = moved ? addChips({}, moved) : tubes;
  return withHints(state, { key: 'paiGow.shiftTask.slip.ask' }, { figure: { kind: 'paper', paper, table, counted } });
};

const cash: Ask = (from) => {
  const notes = reaching('hand-over', from).shift.job?.cash?.notes ?? [];
  const facts = { working: workingOf(notes), sum: stackValue(notes) };
  return {
    ask: words('cash'),
    shown: { figure: { kind: 'cash', notes } },
    blanks: BLANKS,
    answer: [{ key: 'chipLesson.sum', facts }],
    reasons: [{ key: 'chipLesson.read.why', facts }],
  };
};

const exchange: Ask = (from) => {
  const { job } = reaching('hand-over', from).shift;
  const [came, went] = [job?.incoming?.chips ?? [], job?.outgoing?.chips ?? []];
  return {
    ask: words('exchange', { case: job?.kind ?? '' }),
    shown: { chips: chipsFigure({ chips: came, lying: 'proved' }), set: chipSetOf(from.house) },
    blanks: BLANKS,
    answer: [words('exchanged', { working: workingOf(went), sum: stackValue(went) })],
    reasons: [{ key: 'chipLesson.read.why', facts: { working: workingOf(came), sum: stackValue(came) } }],
  };
};

const identity: Ask = (from) => {
  const state = reaching('report-player', from);
  const born = guestAt(state, state.shift.job?.place ?? null)?.born ?? '';
  const answer = isUnderAge(state, born) ? 'floor' : 'play';
  return {
    ask: { key: 'paiGow.shiftTask.age.ask' },
    shown: { figure: { kind: 'identity', born, today: state.shift.today } },
    blanks: BLANKS,
    answer: [{ key: `paiGow.shiftTask.age.${answer}` }],
    reasons: [
      { key: 'paiGow.shiftTask.age.why', facts: { case: answer, year: parseInt(born) + LEGAL_AGE, age: LEGAL_AGE } },
    ],
  };
};

/** The answer is an idea of the lesson, or a routine's steps. */
function inWords(name: string, idea: string, routine?: Routine): Ask {
  return ({ house }) => {
    const rule = { key: `paiGow.shiftIdea.${idea}.text` };
    const answer = routine ? stepsOf(routine, house) : [words(`${name}Answer`)];
    return { ask: words(name), shown: {}, blanks: BLANKS, answer, reasons: [rule] };
  };
}

const deck: Ask = (from) => {
  const state = reaching('check-deck', from);
  const { cards = [], badBack = null } = state.shift.job?.deck ?? {};
  return badBack === null
    ? withHints(state, words('deck'), { figure: { kind: 'deck', cards } })
    : inWords('badBack', 'badCard')(from);
};

const QUESTIONS: Readonly<Record<Episode, Ask>> = {
  opening: paperwork,
  deck,
  'buy-in': cash,
  'cheque-change': exchange,
  'colour-up': exchange,
  foreign: inWords('foreign', 'notTaken'),
  'cash-out': inWords('cashOut', 'notTaken'),
  tip: inWords('tip', 'tip', 'tip'),
  'dealer-bet': inWords('dealerBet', 'dealerBet'),
  fill: paperwork,
  credit: paperwork,
  relief: inWords('relief', 'relief', 'relief'),
  'box-change': paperwork,
  young: identity,
  drunk: inWords('drunk', 'drunk'),
  distressed: inWords('distressed', 'distressed'),
  closing: paperwork,
};

/** The question that an episode asks on paper. It is about the one moment in it that needs thought. */
export function episodeQuestion(state: ShiftState): Question<ShiftShown> {
  const { shift } = state.shift.scenario;
  if (!shift || !('topic' in shift)) throw new RangeError('A whole shift is not a question.');
  return QUESTIONS[shift.topic](state);
}
