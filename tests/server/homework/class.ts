import { checkIn } from '../../../src/school/briefing/briefing';
import type { AskedTask } from '../../../src/school/homework/assignment';
import { assign, assignmentReport, learnerHomework } from '../../../src/school/homework/routes';
import { sendPractice, type PracticeRecord } from '../../../src/school/practice/routes';
import { shortHouseKey } from '../../../src/study/evidence';
import { evidenceRecord, roundRecord } from '../practice/records';
import { openTestSchool } from '../test-school';

export const ONE_ROUND: AskedTask = { kind: 'rounds', count: 1, mode: 'practice' };

/** A supervisor's class with Ann in it, at nine on Monday 4 January 2027. */
export async function openClass() {
  const school = await openTestSchool();
  const { clock } = school;
  clock.now = Date.UTC(2027, 0, 4, 9);
  const group = await school.group();
  const teacher = await school.staff('supervisor', { groups: [group] });
  const join = async (name: string, to = group) => {
    const { id, call } = await school.learner(to, name);
    const params = { person: id };
    const send = async (...records: PracticeRecord[]) => {
      const { refused } = await call(sendPractice, { params, body: { records } });
      if (refused.length > 0) throw new Error(JSON.stringify(refused));
    };
    return {
      ...{ id, send },
      homework: () => call(learnerHomework, { params }),
      version: async () => (await call(checkIn, { params, body: { activity: '' } })).homework.version,
      /** Sends a round with its evidence, which claims a perfect score. */
      deal(options: Omit<Parameters<typeof roundRecord>[0], 'at'> & { heard?: number; at?: number }) {
        const { id, heard = clock.now, at = clock.now, settings } = options;
        const stamp = { heard, house: shortHouseKey(settings?.house ?? 'default'), whole: true } as const;
        const source = { kind: 'round', round: id, score: 100 } as const;
        return send(
          roundRecord({ ...options, at }),
          evidenceRecord({ id: `round-${id}`, at, game: options.game ?? 'pai-gow', source, school: stamp }),
        );
      },
    };
  };
  return {
    ...{ school, clock, group, teacher, join },
    ann: await join('Ann'),
    async set(tasks: AskedTask[], more = {}) {
      const body = { game: 'pai-gow', tasks, due: '2027-01-05', timeZone: 'UTC', ...more };
      return (await teacher.call(assign, { params: { group }, body })).id;
    },
    /** It signs in afresh, as the clock may have moved past the end of a session. */
    report: async (assignment: string) =>
      (await school.staff('auditor')).call(assignmentReport, { params: { assignment } }),
  };
}
