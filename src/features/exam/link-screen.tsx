import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AttemptRecord } from '../../certify/attempt/attempt-record';
import { unpackExam } from '../../certify/exam/packed-exam';
import { rosterKeyOf, type Identity } from '../../certify/people/identity';
import { matchCandidate } from '../../certify/records/match-candidate';
import { InputError } from '../../engine/input-error';
import type { GameUi } from '../../game-api/game-ui';
import type { ScreenProps } from '../../game-api/screen';
import { t } from '../../i18n';
import { ErrorPage, Loading } from '../../ui/error-page';
import { HomeButton } from '../../ui/home-button';
import { useLoaded } from '../../ui/use-loaded';
import { freshAttempt } from './attempts/attempt';
import { loadExam, type LoadedExam } from './attempts/load-exam';
import { listSittingsClosingStale } from './attempts/open-sitting';
import { beginAttempt } from './attempts/start-attempt';
import { Cover } from './shared/cover';
import { ExamPage } from './shared/exam-page';
import { SittingList } from './sitting-list';
import { UnfinishedAttempts } from './unfinished-attempts';
import './name-fonts.css';
import './words/en/exam';
import './words/en/errors';

interface OpenedLink extends LoadedExam {
  readonly games: readonly GameUi[];
  readonly candidate: Identity | undefined;
  /** The attempts at this exam on this device. */
  readonly earlier: readonly AttemptRecord[];
}

/** The same rule as for filing a result: a missing badge, or one typed without its zeros, is still the same person. */
function isSamePerson(one: Identity, other: Identity): boolean {
  return rosterKeyOf(one) === rosterKeyOf(other) || matchCandidate(one, [other]) === other;
}

/** Everyone's attempts, or only those of `who`. */
async function attemptsAt(
  games: readonly GameUi[],
  examId: string,
  who: Identity | undefined,
): Promise<AttemptRecord[]> {
  const records = await listSittingsClosingStale(games).catch(() => {
    throw new InputError('sittingNotKept');
  });
  return records.filter(
    ({ attempt: { sitting, exam, candidate } }) =>
      sitting === 'link' && exam.id === examId && (!who || isSamePerson(who, candidate)),
  );
}

async function openLink(games: readonly GameUi[], packed: string): Promise<OpenedLink> {
  const { exam, candidate } = unpackExam(packed);
  const loaded = await loadExam(games, exam);
  return { ...loaded, games, candidate, earlier: await attemptsAt(games, loaded.exam.id, candidate) };
}

function LinkedExam({ games, earlier, ...link }: OpenedLink): VNode {
  const { exam, candidate: named } = link;
  const underWay = earlier.filter(({ result }) => !result);
  const ended = earlier.filter(({ result }) => result);
  // A person's own attempt has to end before they begin another.
  const [own, setOwn] = useState(named ? underWay : []);
  const [failure, setFailure] = useState<unknown>(null);
  const begin = async (candidate: Identity): Promise<void> => {
    // Another tab may have begun since this cover was drawn.
    const unfinished = (await attemptsAt(games, exam.id, candidate)).filter(({ result }) => !result);
    if (unfinished.length > 0) return setOwn(unfinished);
    await beginAttempt(freshAttempt(exam, candidate, 'link'));
  };
  if (failure) return <ErrorPage error={failure} />;
  if (own.length > 0) {
    return (
      <ExamPage name="resume" eyebrow={t('exam.sitting.link')} title={exam.name} corner={<HomeButton />}>
        <UnfinishedAttempts records={own} isOwn>
          <p>{t(named ? 'access.resume.ownLink' : 'access.resume.sameName')}</p>
        </UnfinishedAttempts>
        {!named && (
          <div class="buttons">
            <button type="button" class="button" data-someone-else onClick={() => setOwn([])}>
              {t('access.resume.someoneElse')}
            </button>
          </div>
        )}
      </ExamPage>
    );
  }
  const others = underWay.length > 0 && (
    <UnfinishedAttempts records={underWay} isOwn={false}>
      <p>{t('access.resume.others')}</p>
    </UnfinishedAttempts>
  );
  return (
    <Cover
      {...link}
      sitting="link"
      corner={<HomeButton />}
      top={others}
      onBegin={(who) => void begin(who).catch(setFailure)}
    >
      {ended.length > 0 && (
        <section>
          <h2>{t('place.exams.name')}</h2>
          <SittingList records={ended} />
        </section>
      )}
    </Cover>
  );
}

/** `#/exam/<packed exam>`. The tablet may be shared, so it always asks before it resumes an attempt. */
export function ExamLinkScreen({ address, games }: ScreenProps): VNode {
  const opened = useLoaded(() => openLink(games, address.path[1] ?? ''), []);
  if (opened.status === 'loading') return <Loading />;
  if (opened.status === 'failed') return <ErrorPage error={opened.error} />;
  return <LinkedExam {...opened.value} />;
}
