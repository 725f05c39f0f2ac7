import type { Exam } from '../../certify/exam/exam';
import type { ItemOutcome } from '../../certify/grading/item-outcome';
import { itemAt, judgeItem } from '../../certify/grading/judge-attempt';
import { gameForItem, type ExamItem } from '../../engine/exam';
import type { Game, RoundState } from '../../engine/game';
import type { GameDefinition } from '../../engine/game-definition';
import { InputError } from '../../engine/input-error';
import { checkActionCount, checkMarkCount } from '../../engine/limits';
import { actionsOf, type ExamMove } from '../../school/room/tablet-routes';

/** What one attempt is dealt from. */
export interface Paper {
  readonly exam: Exam;
  readonly seed: string;
  readonly items: readonly ExamItem[];
  /** It gives `items` for the seed, without making them again. */
  readonly definition: GameDefinition;
}

export function paperOf(exam: Exam, seed: string, items: ExamItem[], definition: GameDefinition): Paper {
  const examiner = { ...definition.examiner, generateItems: () => items };
  return { exam, seed, items, definition: { ...definition, examiner } };
}

/** An attempt after some moves. It is never changed, so a transaction that fails leaves it as it was. */
export interface JudgedMoves {
  readonly paper: Paper;
  readonly moves: readonly ExamMove[];
  /** The item of the last move, and its table. */
  readonly item: number;
  readonly game: Game;
  readonly state: RoundState;
  /** The time at all the tables so far. A result in which this is over the time limit does not verify. */
  readonly tableTime: number;
  /** The marks and the table time of the items before this one. */
  readonly earlier: { readonly marks: number; readonly tableTime: number };
  /** How the paper went, once a second look has begun. */
  readonly outcomes?: readonly ItemOutcome[];
}

function tableFor({ exam, definition }: Paper, item: ExamItem | undefined): Pick<JudgedMoves, 'game' | 'state'> {
  if (!item) throw new InputError('moveOutOfTurn');
  const game = gameForItem(definition.game, item);
  return { game, state: game.start(exam.house, item.scenario, item.seed) };
}

export function beforeAnyMove(paper: Paper): JudgedMoves {
  return {
    paper,
    moves: [],
    item: 0,
    ...tableFor(paper, paper.items[0]),
    tableTime: 0,
    earlier: { marks: 0, tableTime: 0 },
  };
}

function paperOutcomes({ paper: { exam, definition, items }, moves }: JudgedMoves): ItemOutcome[] {
  const actions = actionsOf(moves);
  return items.map((item, i) => judgeItem(exam, definition, item, actions[i] ?? []));
}

function atNextItem(judged: JudgedMoves): JudgedMoves {
  const { paper, state, earlier, tableTime } = judged;
  if (!state.complete) throw new InputError('moveOutOfTurn');
  const item = judged.item + 1;
  const outcomes = item < paper.items.length ? undefined : (judged.outcomes ?? paperOutcomes(judged));
  return {
    ...judged,
    item,
    ...tableFor(paper, itemAt(item, paper, paper.definition, outcomes ?? [])),
    earlier: { marks: earlier.marks + state.marks.length, tableTime },
    ...(outcomes && { outcomes }),
  };
}

/** Steps the engine through more moves. Throws an InputError at one that no tablet could have made. */
export function judgeMoves(before: JudgedMoves, added: readonly ExamMove[]): JudgedMoves {
  checkActionCount(before.moves.length + added.length);
  const moves = [...before.moves];
  let judged: JudgedMoves = { ...before, moves };
  for (const move of added) {
    while (judged.item < move.item) judged = atNextItem(judged);
    if (move.item < judged.item || judged.state.complete) throw new InputError('moveOutOfTurn');
    const tableTime = Math.max(judged.tableTime, judged.earlier.tableTime + move.action.at);
    judged = { ...judged, tableTime, state: judged.game.step(judged.state, move.action) };
    checkMarkCount(judged.earlier.marks + judged.state.marks.length);
    moves.push(move);
  }
  return judged;
}
