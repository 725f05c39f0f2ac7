import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { newBlueprint, writeExam } from '../../certify/exam/exam';
import type { Identity } from '../../certify/people/identity';
import { InputError } from '../../engine/input-error';
import type { GameUi } from '../../game-api/game-ui';
import { houseKey } from '../../game-api/settings';
import { t } from '../../i18n';
import { currentLearner } from '../../storage/browser/preferences';
import { learners } from '../../storage/device';
import { navigate, urlOfPath } from '../../ui/address';
import { ErrorPage, Loading } from '../../ui/error-page';
import { HomeButton } from '../../ui/home-button';
import { useLoaded } from '../../ui/use-loaded';
import type { Study } from '../learn/study';
import { withStudy, type StudyProps } from '../learn/with-study';
import { learnerName } from '../settings/learners/learner-name';
import { freshAttempt } from './attempts/attempt';
import { loadExam, type LoadedExam } from './attempts/load-exam';
import { listSittingsClosingStale } from './attempts/open-sitting';
import { beginAttempt } from './attempts/start-attempt';
import { Cover } from './shared/cover';
import './name-fonts.css';
import './words/en/exam';
import './words/en/errors';

/** Returns null if the learner has a mock audition under way, and goes to that one. */
async function prepareMock(
  games: readonly GameUi[],
  { gameUi, house }: Study,
): Promise<(LoadedExam & { candidate: Identity }) | null> {
  const [learner, sittings] = await Promise.all([
    learners.enrol(currentLearner()),
    listSittingsClosingStale(games),
  ]).catch(() => {
    throw new InputError('sittingNotKept');
  });
  const underWay = sittings.find(
    ({ attempt, result }) => !result && attempt.mock?.learner === learner.id && attempt.exam.game === gameUi.id,
  );
  if (underWay) {
    navigate(urlOfPath('sitting', underWay.id), 'replace');
    return null;
  }
  const blueprint = newBlueprint('audition', house, await gameUi.loadDefinition());
  const exam = writeExam({
    id: 'mock',
    name: t('place.mock.name'),
    game: gameUi.id,
    house,
    blueprint,
    purpose: 'practice',
  });
  return { ...(await loadExam(games, exam)), candidate: { name: learnerName(learner), badge: '' } };
}

function Mock({ games, study }: StudyProps): VNode {
  const prepared = useLoaded(() => prepareMock(games, study), [study]);
  const [failure, setFailure] = useState<unknown>(null);
  if (prepared.status === 'failed') return <ErrorPage error={prepared.error} />;
  if (failure) return <ErrorPage error={failure} />;
  if (prepared.status === 'loading' || !prepared.value) return <Loading />;
  const { exam } = prepared.value;
  const begin = async (candidate: Identity): Promise<void> => {
    const mock = { learner: currentLearner(), house: houseKey(study.gameUi, study.settings) };
    await beginAttempt({ ...freshAttempt(exam, candidate, 'mock'), mock });
  };
  return (
    <Cover
      {...prepared.value}
      sitting="mock"
      corner={<HomeButton />}
      onBegin={(who) => void begin(who).catch(setFailure)}
    />
  );
}

/** `#/mock`: the built-in audition, in the learner's own game and house. */
export const MockScreen = withStudy(Mock);
