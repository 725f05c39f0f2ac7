import { dealExercise, type MakeExercise } from './course';
import { excerpt } from './excerpt';
import type { Advice, Game, Move, RoundState } from './game';
import { InputError } from './input-error';
import type { Phrase } from './phrase';
import { shuffled, stream } from './random';

export const MAX_QUESTIONS = 40;

/** A drill may have fewer different questions than the sheet has room for. After this many tries, one is repeated. */
const TRIES_FOR_A_NEW_ONE = 6;

/** One exercise of a drill, on paper. `Shown` is the game's description of a picture. */
export interface Question<Shown = unknown> {
  readonly ask: Phrase;
  readonly shown: Shown;
  /** The label of each line to write on. There are none if the answer is marked on the picture. */
  readonly blanks: readonly Phrase[];
  /** The rest is only for the key. An answer may be a list. */
  readonly answer: readonly Phrase[];
  readonly solved?: Shown;
  readonly reasons: readonly Phrase[];
}

/** The table at the start of an exercise, and what is due on it. */
export interface Moment<State = RoundState, M = Move> {
  readonly drill: string;
  readonly state: State;
  readonly advice: Advice;
  readonly move: M;
}

interface WorksheetOrder<House, Scenario> {
  readonly drill: string;
  /** One that is listed twice comes twice as often. */
  readonly exercises: readonly MakeExercise<House, Scenario>[];
  readonly house: House;
  readonly count: number;
  readonly seed: string;
}

/**
 * Deals the drill's exercises in turn, in an order that the seed shuffles. A longer sheet begins with the questions of
 * a shorter one. Throws an InputError if this house cannot deal them.
 */
export function dealWorksheet<H, C, S extends RoundState, M extends Move, Shown>(
  game: Game<H, C, S, M>,
  { drill, exercises, house, count, seed }: WorksheetOrder<H, C>,
  questionAt: (moment: Moment<S, M>) => Question<Shown>,
): Question<Shown>[] {
  const asked = new Set<string>();
  const deal = (make: MakeExercise<H, C>, turn: number): Question<Shown> | undefined => {
    let question: Question<Shown> | undefined;
    for (let attempt = 0; attempt < TRIES_FOR_A_NEW_ONE; attempt++) {
      const dealt = dealExercise(game, house, make, `${seed}/${turn}/${attempt}`);
      if (!dealt) break;
      // A game off the table has a state and moves of its own, which `questionAt` tells apart.
      const played = (dealt.game ?? game) as typeof game;
      const state = excerpt(played, dealt.span).start(dealt.house, dealt.scenario, dealt.seed).whole;
      const [move] = played.due(state);
      if (!move) break;
      question = questionAt({ drill, state, advice: played.advise(state), move });
      if (asked.size < asked.add(JSON.stringify([question.ask, question.shown])).size) break;
    }
    return question;
  };
  const questions: Question<Shown>[] = [];
  for (let lap = 0; questions.length < count; lap++) {
    const before = questions.length;
    for (const [i, make] of shuffled(stream(seed, 'worksheet', lap), exercises).entries()) {
      const question = questions.length < count && deal(make, lap * exercises.length + i);
      if (question) questions.push(question);
    }
    if (questions.length === before) throw new InputError('notInHouse');
  }
  return questions;
}
