import { expect, test } from 'vitest';
import { verifyResult } from '../../../src/certify/attempt/result';
import { attemptAt, examOf, PAI_GOW, resultOf } from '../../certify/attempts';
import { Tablet } from '../tablet';

test('an exam with real chips and a part of a shift comes back whole from a backup, and so does its result', async () => {
  const exam = examOf({
    counts: { pays: 1 },
    incidents: [],
    chips: 'real',
    shift: { episodes: ['tip'], whole: false },
  });
  const [here, there] = [new Tablet(), new Tablet()];
  await here.store.saveExam(exam);
  const sat = resultOf(attemptAt(exam));
  await here.store.file(sat, { arrived: 'file' });
  await there.restore(await here.backUp());
  expect((await there.store.lists()).exams).toMatchObject([{ exam }]);
  const { result } = await there.store.filedResult(sat.fingerprint);
  expect(verifyResult(result, PAI_GOW).result).toMatchObject({ exam, passed: true });
});
