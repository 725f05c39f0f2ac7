import type { Idea, Task } from '../../../engine/idea';
import { QUESTION_VERSION } from '../../../school/practice/question-record';
import { randomId } from '../../../storage/browser/random-id';
import { queueExercise } from '../../../storage/school/outbox';

interface FirstAnswer {
  readonly game: string;
  readonly lesson: string;
  readonly idea: Idea;
  readonly task: Task | undefined;
  readonly right: boolean;
}

/** Hands the first answer to a lesson's question to the outbox. The learner's own records do not keep it. */
export function sendAnswer({ game, lesson, idea: { title }, task, right }: FirstAnswer): Promise<void> {
  const id = randomId();
  const ask = task?.ask && !task.ask.parts ? task.ask : undefined;
  return queueExercise(id, {
    version: QUESTION_VERSION,
    id,
    at: Date.now(),
    game,
    lesson,
    question: { title, ask },
    right,
  });
}
