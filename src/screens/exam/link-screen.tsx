import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { keyOf, type Identity } from '../../certify/identity';
import { unpackExam } from '../../certify/packed-exam';
import { Refusal } from '../../engine/refusal';
import type { SittingRecord } from '../../records/sitting-store';
import { t } from '../../text';
import { go, urlOfPath } from '../address';
import { Loading, Trouble } from '../parts/trouble';
import type { ScreenProps } from '../routes';
import { useLoaded } from '../use-loaded';
import { freshAttempt } from './attempt';
import { Cover } from './cover';
import { enrol } from './entry';
import { HomeButton } from './home-button';
import { loadExam, type LoadedExam } from './load';
import './names.css';
import { settledSittings } from './open-sitting';
import { SittingList } from './sitting-list';
import './words';

interface Invitation extends LoadedExam {
  readonly candidate: Identity | undefined;
  /** The attempts at this exam on this device. */
  readonly earlier: readonly SittingRecord[];
}

/** True if it went to an attempt that is under way: that one has to end before another begins. */
function resume(earlier: readonly SittingRecord[]): boolean {
  const underWay = earlier.find(({ result }) => !result);
  if (underWay) go(urlOfPath('sitting', underWay.id), 'replace');
  return underWay !== undefined;
}

/** On a shared tablet, a link that names someone must not lead into another person's attempt. */
async function attemptsAt(examId: string, named: Identity | undefined): Promise<SittingRecord[]> {
  const records = await settledSittings().catch(() => {
    throw new Refusal('sittingNotKept');
  });
  return records.filter(
    ({ attempt: { sitting, exam, candidate } }) =>
      sitting === 'link' && exam.id === examId && (!named || keyOf(candidate) === keyOf(named)),
  );
}

async function openLink(packed: string): Promise<Invitation | null> {
  const { exam, candidate } = unpackExam(packed);
  const loaded = await loadExam(exam);
  const earlier = await attemptsAt(loaded.exam.id, candidate);
  return resume(earlier) ? null : { ...loaded, candidate, earlier };
}

/** `#/exam/<packed exam>`. */
export function LinkScreen({ address }: ScreenProps): VNode {
  const opened = useLoaded(() => openLink(address.path[1] ?? ''), []);
  const [failure, setFailure] = useState<unknown>(null);
  if (opened.status === 'failed') return <Trouble error={opened.error} />;
  if (failure) return <Trouble error={failure} />;
  if (opened.status === 'loading' || !opened.value) return <Loading />;
  const { exam, earlier, candidate: named } = opened.value;
  const begin = async (candidate: Identity): Promise<void> => {
    // Another tab may have begun since this cover was drawn.
    if (resume(await attemptsAt(exam.id, named))) return;
    const attempt = freshAttempt(exam, candidate, 'link');
    await enrol(attempt, true);
    go(urlOfPath('sitting', attempt.id), 'replace');
  };
  return (
    <Cover
      {...opened.value}
      sitting="link"
      corner={<HomeButton />}
      onBegin={(who) => void begin(who).catch(setFailure)}
    >
      {earlier.length > 0 && (
        <section>
          <h2>{t('place.exams.name')}</h2>
          <SittingList records={earlier} />
        </section>
      )}
    </Cover>
  );
}
