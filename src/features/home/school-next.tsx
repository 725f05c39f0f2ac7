import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../i18n';
import { isAhead } from '../../school/homework/assignment';
import { isTaskDone } from '../../school/homework/progress';
import type { RoomRound } from '../../school/live/briefing';
import { currentLearner } from '../../storage/browser/preferences';
import { rounds } from '../../storage/device';
import { currentMembership } from '../../storage/school/membership';
import { briefing } from '../../storage/school/sync';
import { navigate, urlOf, urlOfPath } from '../../ui/address';
import { Loading } from '../../ui/error-page';
import { PathButton } from '../../ui/path-button';
import { useLoaded } from '../../ui/use-loaded';
import { useSignalValue } from '../../ui/use-signal-value';
import { keptHomework } from '../homework/kept-homework';
import type { Standing, Step } from '../homework/standing';
import { SyncLine } from '../homework/sync-line';
import { formatDue, taskCount, taskTerms, taskTitle } from '../homework/task-words';
import { useStanding } from '../homework/use-standing';
import './school-next.css';
import './words/en/school-home';

const LATEST_ROUNDS = 10;

type Kind = 'join' | 'exam' | 'round' | 'homework';

interface CardProps {
  readonly kind: Kind;
  readonly eyebrow: ComponentChildren;
  readonly title: string;
  readonly about: string;
  readonly note?: string;
  readonly label: string;
  readonly onOpen: () => void;
  readonly children?: ComponentChildren;
}

function Card({ kind, eyebrow, title, about, note, label, onOpen, children }: CardProps): VNode {
  return (
    <div class="up-next ready" data-school-next={kind}>
      <p class="eyebrow">{eyebrow}</p>
      <h2>{title}</h2>
      <p>{about}</p>
      {note && <p class="homework-note">{note}</p>}
      <button type="button" class="button primary" data-up-next onClick={onOpen}>
        {label}
      </button>
      {children}
    </div>
  );
}

function Invitation({ kind, url, title }: { kind: Exclude<Kind, 'homework'>; url: string; title?: string }): VNode {
  return (
    <Card
      kind={kind}
      eyebrow={t(`schoolHome.${kind}.eyebrow`)}
      title={title ?? t(`schoolHome.${kind}.title`)}
      about={t(`schoolHome.${kind}.about`)}
      label={t(`schoolHome.${kind}.open`)}
      onOpen={() => navigate(url)}
    />
  );
}

function HomeworkCard({ standing, step }: { standing: Standing; step: Step }): VNode {
  const { assignment, progress, task, taskProgress } = step;
  const words = standing.courses.get(assignment.game);
  const ahead = isAhead(assignment, standing.now);
  const about =
    'mode' in task
      ? taskTerms(task).join(t('dot'))
      : task.kind === 'lesson'
        ? words?.text(`lesson.${task.lesson}.about`)
        : t('schoolHome.homework.drill');
  const parts = { have: progress.tasks.filter(isTaskDone).length, need: progress.tasks.length };
  const howFar = [
    taskCount(task, taskProgress),
    parts.need > 1 && t('homework.parts', parts),
    ahead && t('schoolHome.homework.ahead'),
  ];
  return (
    <Card
      kind="homework"
      eyebrow={
        <>
          {t('homework.title') + t('dot') + t('homework.due', { day: formatDue(assignment.due) })}
          {progress.late && <span class="badge homework-late">{t('homework.state.late')}</span>}
        </>
      }
      title={taskTitle(words, task)}
      about={about ?? ''}
      note={assignment.note}
      label={t(`schoolHome.homework.${progress.state === 'begun' ? 'goOn' : ahead ? 'goAhead' : 'start'}`)}
      onOpen={() => standing.open(step)}
    >
      <small data-how-far>{howFar.filter(Boolean).join('\n')}</small>
    </Card>
  );
}

/** The school hears of a finished round only after a moment, or when the network is back. */
async function isDealt(round: RoomRound | null | undefined): Promise<boolean> {
  if (!round || round.finished) return true;
  const seed = new URLSearchParams(round.link).get('seed');
  const { records } = await rounds.list(currentLearner(), LATEST_ROUNDS, () => true);
  return records.some(({ file, finishedAt }) => file.seed === seed && finishedAt !== null);
}

interface SchoolNextProps {
  /** Called with the learner's homework, once its houses have been chosen for them. */
  readonly onNews: (news: unknown) => void;
  /** The usual next step. */
  readonly children: ComponentChildren;
}

/** The one thing to do next at a school: an exam, the room's round, homework, or else the usual step. */
export function SchoolNext({ onNews, children }: SchoolNextProps): VNode {
  const latest = useSignalValue(briefing);
  const kept = useSignalValue(keptHomework);
  const loaded = useStanding();
  const dealt = useLoaded(() => isDealt(latest?.roomRound), [latest]);
  const [alone, setAlone] = useState(false);
  useEffect(() => onNews(kept), [kept]);
  if (loaded.status === 'loading' || dealt.status === 'loading') return <Loading />;
  const standing = loaded.status === 'ready' ? loaded.value : null;
  const step = standing?.next;
  const others = standing?.toDo.filter(({ assignment }) => assignment !== step?.assignment).length ?? 0;

  const nextThing = (): ComponentChildren => {
    if (!latest) return alone ? children : <Invitation kind="join" url={urlOfPath('join')} />;
    const { sitting, roomRound } = latest;
    if (sitting) return <Invitation kind="exam" url={urlOfPath('room', sitting.id)} title={sitting.name} />;
    if (roomRound && dealt.status === 'ready' && !dealt.value)
      return <Invitation kind="round" url={urlOf(roomRound.link, '')} />;
    return standing && step ? <HomeworkCard standing={standing} step={step} /> : children;
  };
  return (
    <>
      {nextThing()}
      <div class="school-links">
        {!latest && (
          <button type="button" class="school-link" data-alone onClick={() => setAlone(!alone)}>
            {t(alone ? 'homework.join' : 'schoolHome.join.alone')}
          </button>
        )}
        {latest && standing && standing.pieces.length > 0 && (
          <PathButton path={['homework']} look="school-link">
            {others > 0
              ? t('schoolHome.homework.more', { number: others })
              : t(step ? 'schoolHome.homework.all' : 'schoolHome.homework.allDone')}
          </PathButton>
        )}
        {currentMembership() && <SyncLine />}
      </div>
    </>
  );
}
