import { defaultSettings } from '../../game-api/settings';
import { recallChoices } from '../../play/learner-choices';
import { urlOfRound } from '../../play/round-link';
import { isAhead, isOpen, type Assignment, type Task } from '../../school/homework/assignment';
import { drillOf, isTaskDone, progressOf, type Progress, type TaskProgress } from '../../school/homework/progress';
import { workIn } from '../../school/homework/work';
import { currentLearner } from '../../storage/browser/preferences';
import { randomSeed } from '../../storage/browser/random-id';
import { readHistory } from '../../storage/rounds/read-history';
import type { Evidence } from '../../study/evidence';
import { carryOver } from '../../study/lessons';
import { navigate, urlOf } from '../../ui/address';
import { homeworkReady, keptHomework, type KeptHomework } from './kept-homework';
import { loadCourses, type Courses } from './task-words';

export interface Piece {
  readonly assignment: Assignment;
  readonly progress: Progress;
}

export interface Step extends Piece {
  readonly task: Task;
  readonly taskProgress: TaskProgress;
}

export function stepsOf(piece: Piece): Step[] {
  return piece.assignment.tasks.flatMap((task, index) => {
    const taskProgress = piece.progress.tasks[index];
    return taskProgress ? { ...piece, task, taskProgress } : [];
  });
}

/** Where the current learner stands with their homework, from what this tablet holds. It needs no network. */
export class Standing {
  /** The school's time, as near as this tablet can tell. */
  readonly now: number;
  /** The homework that is still open, the earliest due first. */
  readonly pieces: readonly Piece[];

  private constructor(
    private readonly kept: KeptHomework,
    readonly courses: Courses,
    readonly evidence: readonly Evidence[],
  ) {
    this.now = Math.max(kept.now, Date.now() + kept.offset);
    const progress = progressOf(kept.assignments, workIn(evidence), this.now);
    this.pieces = kept.assignments.flatMap((assignment) => {
      const own = progress.get(assignment.id);
      return own && isOpen(assignment, kept.now) ? { assignment, progress: own } : [];
    });
  }

  /** Null until the school has given this learner their homework. */
  static async load(): Promise<Standing | null> {
    const { games, store } = await homeworkReady;
    const kept = keptHomework.value;
    if (!kept) return null;
    const courses = await loadCourses(games, kept.assignments);
    const evidence = await Promise.all(
      [...courses].map(async ([game, { course }]) =>
        carryOver(course.lessons, (await readHistory(store.evidence, currentLearner(), game, 'homework')).evidence),
      ),
    );
    return new Standing(kept, courses, evidence.flat());
  }

  /** The standing as it would be without some of the evidence. */
  without(left: readonly Evidence[]): Standing {
    return new Standing(
      this.kept,
      this.courses,
      this.evidence.filter((each) => !left.includes(each)),
    );
  }

  /** What is not done, without the days of a plan that have not come. */
  get toDo(): Piece[] {
    return this.pieces.filter(
      ({ assignment, progress }) => progress.state !== 'done' && !isAhead(assignment, this.now),
    );
  }

  /** It is chosen in the same way as the task that new work is credited to. */
  get next(): Step | undefined {
    const left = this.pieces.flatMap(stepsOf).filter(({ taskProgress }) => !isTaskDone(taskProgress));
    return left.find(({ assignment }) => !isAhead(assignment, this.kept.now)) ?? left[0];
  }

  /** Opens a task in the school's house, whichever house the learner has chosen. */
  open({ assignment: { game }, task, taskProgress: { have, need } }: Step): void {
    const gameUi = this.courses.get(game)?.gameUi;
    const house = this.kept.houses.find((each) => each.game === game)?.setting;
    if (!gameUi || house === undefined) return;
    if ('mode' in task) {
      const { chips } = recallChoices(game, gameUi.choices);
      const settings = {
        ...defaultSettings(gameUi),
        ...(chips && { chips }),
        ...(task.kind === 'shift'
          ? { shift: String(task.minutes), chips: 'real' }
          : task.chips && { chips: task.chips }),
        house,
        mode: task.mode,
      };
      return navigate(urlOfRound({ gameUi, seed: randomSeed(), settings }));
    }
    const query = new URLSearchParams({ game, house });
    if (task.kind === 'lesson') return navigate(urlOf(query.toString(), `#/lesson/${task.lesson}`));
    query.set('items', String(need - have || need));
    navigate(urlOf(query.toString(), `#/drill/${drillOf(task)}`));
  }
}
