import { verifyResult } from '../../../src/certify/attempt/result';
import type { Exam } from '../../../src/certify/exam/exam';
import { saveExam } from '../../../src/school/records/routes';
import { admitCandidates, openSitting, startSitting, watchSitting } from '../../../src/school/room/routes';
import { sendMoves, takeSeat, type ExamMove } from '../../../src/school/room/tablet-routes';
import { settleAttempts } from '../../../src/server/room/timekeeper';
import { examOf, type Slipper } from '../../certify/attempts';
import type { Browser } from '../browser';
import { openTestSchool } from '../test-school';
import { movesFor } from './moves';

export const MINUTE = 60_000;
export const SHORT = examOf({ counts: { hands: 5 }, incidents: [], minutes: 10 });

/** A school with one group, its supervisor, and an open sitting. */
export async function openRoom(exam: Exam = SHORT) {
  const test = await openTestSchool();
  const group = await test.group();
  const supervisor = await test.staff('supervisor', { groups: [group] });
  await supervisor.call(saveExam, { body: { exam: { ...exam } } });
  const { id: sitting } = await supervisor.call(openSitting, { params: { group }, body: { exam: exam.id } });
  const params = { sitting };

  const at = (person: string, { call, cookies }: Browser) => ({
    ...{ person, call, cookies },
    seat: (ask = false) => call(takeSeat, { params: { person }, body: { sitting, ask } }),
    send: (from: number, moves: readonly ExamMove[], end?: number) =>
      call(sendMoves, { params: { person }, body: { sitting, from, moves: [...moves], end } }),
  });
  const tabletOf = async (person: string) => at(person, await test.tablet(person));
  const arrive = async (name = 'Ann Lee') => {
    const tablet = await tabletOf(await test.person(group, name));
    await tablet.seat();
    await tablet.send(0, []);
    return tablet;
  };
  const admit = (...people: string[]) => supervisor.call(admitCandidates, { params, body: { people, admitted: true } });
  const start = () => supervisor.call(startSitting, { params });
  const watch = async (person: string) =>
    (await supervisor.call(watchSitting, { params })).candidates.find((each) => each.person === person)!.attempt!;
  const definition = test.school.game(exam.game);
  return {
    ...{ test, group, supervisor, sitting, params, at, tabletOf, arrive, admit, start, watch },
    pass: (ms: number) => void (test.clock.now += ms),
    /** One candidate, whose clock has just started, and every move of their attempt. */
    async begin(slip?: Slipper) {
      const tablet = await arrive();
      await admit(tablet.person);
      await start();
      const { seed } = await tablet.seat();
      return { ...tablet, seed: seed!, moves: movesFor(exam, seed!, definition, slip) };
    },
    /** The filed result, which has passed `verify`. */
    async resultOf(tablet: { seat: ReturnType<typeof at>['seat'] }) {
      await settleAttempts(test.school);
      return verifyResult((await tablet.seat()).result, definition).result;
    },
  };
}
