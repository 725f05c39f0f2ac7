import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writeExam } from '../../certify/exam';
import type { Identity } from '../../certify/identity';
import { InputError } from '../../engine/input-error';
import { t } from '../../i18n';
import { navigate, urlOfPath } from '../../ui/address';
import { currentLearner } from '../../storage/current-learner';
import { nameOf } from '../settings/learner-name';
import { learners } from '../../storage/device';
import type { Study } from '../learn/study';
import { withStudy } from '../learn/with-study';
import { Loading, ErrorPage } from '../../ui/error-page';
import { houseKey } from '../../game-api/settings';
import { useLoaded } from '../../ui/use-loaded';
import { freshAttempt } from './attempt';
import { Cover } from './cover';
import { enrol } from './entry';
import { HomeButton } from './home-button';
import { loadExam, type LoadedExam } from './load';
import './names.css';
import { settledSittings } from './open-sitting';
import './words';

/** Null if it went to the learner's own mock audition that is under way. */
async function setMock({ gameUi, house }: Study): Promise<(LoadedExam & { candidate: Identity }) | null> {
  const [learner, sittings] = await Promise.all([learners.enrol(currentLearner()), settledSittings()]).catch(() => {
    throw new InputError('sittingNotKept');
  });
  const underWay = sittings.find(
    ({ attempt, result }) => !result && attempt.mock?.learner === learner.id && attempt.exam.game === gameUi.id,
  );
  if (underWay) {
    navigate(urlOfPath('sitting', underWay.id), 'replace');
    return null;
  }
  const blueprint = (await gameUi.loadDefinition()).examiner.builtIn('audition', house);
  const exam = writeExam({
    id: 'mock',
    name: t('place.mock.name'),
    game: gameUi.id,
    house,
    blueprint,
    purpose: 'practice',
  });
  return { ...(await loadExam(exam)), candidate: { name: nameOf(learner), badge: '' } };
}

function Mock({ study }: { study: Study }): VNode {
  const set = useLoaded(() => setMock(study), [study]);
  const [failure, setFailure] = useState<unknown>(null);
  if (set.status === 'failed') return <ErrorPage error={set.error} />;
  if (failure) return <ErrorPage error={failure} />;
  if (set.status === 'loading' || !set.value) return <Loading />;
  const { exam } = set.value;
  const begin = async (candidate: Identity): Promise<void> => {
    const mock = { learner: currentLearner(), house: houseKey(study.gameUi, study.settings) };
    const attempt = { ...freshAttempt(exam, candidate, 'mock'), mock };
    await enrol(attempt, true);
    navigate(urlOfPath('sitting', attempt.id), 'replace');
  };
  return (
    <Cover {...set.value} sitting="mock" corner={<HomeButton />} onBegin={(who) => void begin(who).catch(setFailure)} />
  );
}

/** `#/mock`: the built-in audition, in the learner's own game and house. */
export const MockScreen = withStudy(Mock);
