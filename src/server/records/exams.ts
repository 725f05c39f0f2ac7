import { checkSittable, gameOfExam, readExam, type Exam } from '../../certify/exam/exam';
import { sameJson } from '../../formats/same-json';
import { InputError } from '../../engine/input-error';
import { deleteExam, saveExam } from '../../school/records/routes';
import { log } from '../core/audit-log';
import { handle, type Handler } from '../core/handler';
import { keeperOf } from './school-record-storage';
import { loadExam } from './stored-exams';

export const examHandlers: readonly Handler[] = [
  handle(saveExam, ({ school, caller, body }) => {
    const definition = school.game(gameOfExam(body.exam));
    const exam = readExam(body.exam, definition);
    checkSittable(exam, definition);
    return school.write(async (db) => {
      const before = await loadExam(db, exam.id);
      if (before && sameJson(before.exam, exam)) return null;
      if (before && !body.read) throw new InputError('stale', { case: 'exam' });
      // `read` is only compared.
      await keeperOf(db, school.now()).saveExam(exam, body.read as Exam | undefined);
      await log(db, caller, school.now(), before ? 'examChanged' : 'examMade', {}, { exam: exam.name });
      return null;
    });
  }),

  handle(deleteExam, ({ school, caller, params }) =>
    school.write(async (db) => {
      const record = await loadExam(db, params.exam);
      if (!record) return null;
      await db.deleteFrom('exams').where('id', '=', record.id).execute();
      await log(db, caller, school.now(), 'examDeleted', {}, { exam: record.exam.name });
      return null;
    }),
  ),
];
