import type { Mark } from '../../engine/mark';
import { READ_STACK } from '../../engine/stack-reading';
import { ApiError } from '../../school/api/route';
import type { WorkReplay } from '../../school/live/routes';
import type { ExerciseRecord } from '../../school/practice/exercise-record';
import type { Db } from '../database/tables';

export async function replayOf(db: Db, person: string, id: string): Promise<WorkReplay> {
  const work = await db
    .selectFrom('practice_work')
    .innerJoin('people', 'people.id', 'person_id')
    .select(['name', 'game', 'kind', 'subject', 'judged'])
    .where('person_id', '=', person)
    .where('practice_work.id', '=', id)
    .executeTakeFirst();
  if (!work) throw new ApiError(404, 'notAtSchool');
  const { name, game, kind, subject, judged } = work;
  if (!judged) throw new ApiError(404, 'noReplay');
  const isExercise = kind === 'lesson' || kind === 'drill';
  const { record } = await db
    .selectFrom('practice_records')
    .select('record')
    .where('person_id', '=', person)
    .where('id', '=', isExercise ? id : subject)
    .where('kind', '=', isExercise ? 'exercise' : 'round')
    .executeTakeFirstOrThrow();
  const marks = await db
    .selectFrom('practice_marks')
    .select('mark')
    .where('person_id', '=', person)
    .where('work_id', '=', id)
    .orderBy('position')
    .$narrowType<{ mark: string }>()
    .execute();
  const { file, span } = JSON.parse(record) as ExerciseRecord;
  return {
    ...{ name, game, kind, span: isExercise ? span : null },
    file: isExercise && span.from === READ_STACK ? null : file,
    marks: marks.map(({ mark }) => JSON.parse(mark) as Mark),
  };
}
