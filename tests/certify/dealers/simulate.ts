import type { Exam } from '../../../src/certify/exam/exam';
import { gradeExam } from '../../../src/certify/grading/grade-exam';
import { judgeItem, secondLooks } from '../../../src/certify/grading/judge-attempt';
import { gameForItem, type ExamItem } from '../../../src/engine/exam';
import type { Action, Advice, Game, Move, RoundState } from '../../../src/engine/game';
import type { GameDefinition } from '../../../src/engine/game-definition';
import { pick, stream, type Random } from '../../../src/engine/random';
import { perfectAction } from '../../../src/engine/round';

/** The table as a simulated dealer finds it. They know nothing of how the exam is graded. */
export interface Moment<S = never, M = never> {
  readonly state: S;
  readonly duty: string;
  readonly facts: NonNullable<Advice['facts']>;
  readonly due: M;
}

/** Leave out the move that is due, and go on as if it had been made. */
export const OMIT = 'omit';

export interface Habit<S = never, M = never> {
  readonly name: string;
  /** Every whole round has a chance to make it: in Pai Gow, every round that is shuffled by hand. */
  readonly routine: boolean;
  /** The moves that make the slip, or nothing where it cannot be made. */
  readonly act: (moment: Moment<S, M>) => readonly M[] | typeof OMIT | false | undefined;
}

/** Decides which of the slips that can be made now, if any, is made. */
export type Dealer = <T extends { habit: Habit }>(possible: readonly T[], random: Random) => T | undefined;

export const withHabit =
  (share: number): Dealer =>
  ([only], random) =>
    random() < share ? only : undefined;

export const atRandom =
  (share: number): Dealer =>
  (possible, random) =>
    random() < share ? pick(random, possible) : undefined;

/** A dealer who spoils every deal would never finish, so the third deal of a round is dealt as well as they can. */
const MOST_DEALS = 2;

interface Count {
  /** Moves at which one of the habits could have shown. */
  steps: number;
  slips: number;
}

function dealItem(whole: Game, house: unknown, item: ExamItem, habits, dealer: Dealer, random: Random, count: Count) {
  const game = gameForItem(whole, item);
  const actions: Action[] = [];
  const met = new Set<string>();
  let state = game.start(house, item.scenario, item.seed);
  const make = (move: Move) => {
    if (state.complete) return;
    const soon = state.clock + 400;
    actions.push({ ...move, at: move.type === 'wait' ? Math.max(soon, state.wakeAt ?? 0) : soon });
    state = game.step(state, actions.at(-1)!);
    if (actions.length > 3000) throw new Error(`${item.seed} does not end.`);
  };
  const table = () => (state.whole ?? state) as RoundState;
  const omit = () => {
    const grave = () => state.marks.filter(({ severity }) => severity !== 'minor').length;
    const [before, { deal }] = [grave(), table()];
    let believed = whole.step(table(), perfectAction(whole, table())!);
    for (
      let next = perfectAction(whole, believed);
      next && !state.complete && grave() === before && table().deal === deal;
    ) {
      make(next);
      believed = whole.step(believed, next);
      next = perfectAction(whole, believed);
    }
  };

  for (let [due] = game.due(state); due; [due] = game.due(state)) {
    const { id: duty, facts = {} } = game.advise(state);
    const { deal = 0, turn, cup, dome } = table();
    const occasion = JSON.stringify([duty, due, deal, turn, (cup ?? dome)?.throws]);
    const possible =
      met.has(occasion) || deal >= MOST_DEALS
        ? []
        : habits.flatMap((habit) => {
            const moves = habit.act({ state: table(), duty, facts, due });
            return moves ? [{ habit, moves }] : [];
          });
    const slip = possible.length > 0 ? dealer(possible, random) : undefined;
    if (possible.length > 0) {
      met.add(occasion);
      count.steps++;
    }
    if (slip) count.slips++;
    if (!slip) make(due);
    else if (slip.moves === OMIT) omit();
    else slip.moves.forEach(make);
  }
  return actions;
}

/** Sits one exam again and again. Its papers are set once, as that takes longer than dealing them. */
export class ExamRoom {
  private readonly papers = new Map<string, ExamItem[]>();

  constructor(
    readonly exam: Exam,
    readonly definition: GameDefinition,
  ) {}

  sit(seed: string, habits: readonly Habit[], dealer: Dealer) {
    const { exam, definition } = this;
    const paper = this.papers.get(seed) ?? definition.examiner.generateItems(exam.blueprint, exam.house, seed);
    this.papers.set(seed, paper);
    const random = stream(seed, 'dealer', habits.length, habits[0]?.name ?? '');
    const count: Count = { steps: 0, slips: 0 };
    const actions: Action[][] = [];
    const deal = (item: ExamItem) => {
      actions.push(dealItem(definition.game, exam.house, item, habits, dealer, random, count));
      return judgeItem(exam, definition, item, actions.at(-1)!);
    };
    const first = paper.map(deal);
    const looks = secondLooks({ exam, seed }, definition, paper, first);
    const outcomes = [...first, ...looks.map(deal)];
    return { ...count, actions, outcomes, looks, grade: gradeExam(exam.blueprint, outcomes, false) };
  }

  /** Of the sittings that gave a chance to slip, how many were passed. */
  passes(sittings: number, habits: readonly Habit[], dealer: Dealer) {
    const sat = Array.from({ length: sittings }, (_, i) => this.sit(`sitting-${i}`, habits, dealer));
    const tried = sat.filter(({ steps }) => steps > 0);
    return {
      sat: tried.length,
      passed: tried.filter((each) => each.grade.passed).length,
      steps: sat.reduce((sum, { steps }) => sum + steps, 0) / sittings,
      looks: sat.reduce((sum, { looks }) => sum + looks.length, 0) / sittings,
    };
  }
}
