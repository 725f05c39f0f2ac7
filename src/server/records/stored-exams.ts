import type { Exam } from '../../certify/exam/exam';
import { isOwnExam, type ExamRecord } from '../../certify/records/records';
import { shortFingerprintOf } from '../../formats/fingerprint';
import type { Db } from '../database/tables';

export async function loadExam(db: Db, id: string): Promise<ExamRecord | undefined> {
  const row = await db.selectFrom('exams').select('record').where('id', '=', id).executeTakeFirst();
  return row && (JSON.parse(row.record) as ExamRecord);
}

export async function saveExamRecord(db: Db, record: ExamRecord): Promise<void> {
  const columns = {
    copy_of: record.copyOf ?? null,
    record: JSON.stringify(record),
    revision: (record.earlier?.length ?? 0) + 1,
    updated_at: Math.round(record.updatedAt),
  };
  await db
    .insertInto('exams')
    .values({ id: record.id, ...columns })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
}

/** Whether this is one of the school's exams, exactly as it stands. */
export async function isSchoolExam(db: Db, exam: Exam): Promise<boolean> {
  const rows = await db
    .selectFrom('exams')
    .select('record')
    .where((eb) => eb('id', '=', exam.id).or('copy_of', '=', shortFingerprintOf(exam)))
    .execute();
  return isOwnExam(
    rows.map(({ record }) => JSON.parse(record) as ExamRecord),
    exam,
  );
}
