import { sameName } from '../../certify/people/identity';
import { enterSchool, type Joiner } from '../../school/access/join-routes';
import { currentLearner } from '../../storage/browser/preferences';
import { learners } from '../../storage/device';
import { MAX_LEARNER_NAME_LENGTH } from '../../storage/learners/learner-record';
import { call } from '../../storage/school/client';
import { loadMemberships } from '../../storage/school/membership';
import { joinAs, pauseCheckIns, signOut } from '../../storage/school/sync';
import { navigate, urlOfPath } from '../../ui/address';
import { becomeLearner } from '../settings/learners/learner-actions';
import { blankLearner } from '../settings/learners/school-learners';

/** Which of this tablet's learners a person becomes. */
export type LearnerPlan =
  | { readonly learner: string; readonly isBack?: boolean }
  /** The current learner has practised, and only the person can say whether that was them. */
  | { readonly ask: { readonly records: number; readonly name: string | undefined } };

export async function planLearner(person: Joiner): Promise<LearnerPlan> {
  const [members, all, id] = [await loadMemberships(), await learners.list(), currentLearner()];
  const own = members.find((member) => member.person === person.id)?.learner;
  if (own && all.some((learner) => learner.id === own)) return { learner: own, isBack: true };
  if (members.some(({ learner }) => learner === id)) return { learner: await blankLearner() };
  const name = all.find((learner) => learner.id === id)?.names.at(-1);
  const records = await learners.countRecords(id);
  if (records > 0) return { ask: { records, name } };
  return { learner: name === undefined || sameName(name, person.name) ? id : await blankLearner() };
}

/** Uses up a personal code or, with none, this browser's admission. It ends on the page that welcomes them. */
export async function enterAs(learner: string, code: string | undefined, isBack = false): Promise<void> {
  // Once the cookie is replaced, whoever was signed in can send nothing more.
  await signOut();
  const resume = pauseCheckIns();
  try {
    const person = await call(enterSchool, { body: { code } });
    await becomeLearner(learner, isBack ? undefined : person.language, async () => {
      await joinAs(person);
      if (!isBack) await learners.name(learner, person.name.slice(0, MAX_LEARNER_NAME_LENGTH));
      navigate(urlOfPath('my-school', 'welcome'), 'replace');
    });
  } finally {
    resume();
  }
}
