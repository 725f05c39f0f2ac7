import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { ExamRunner } from '../../../certify/attempt/exam-runner';
import type { RoundSession } from '../../../engine/round-session';
import type { CoachBarContent, RoundUi } from '../../../game-api/round-ui';
import { t, tDynamic } from '../../../i18n';
import { formatDuration, readingTime } from '../../../i18n/format';
import { displayOf } from '../../../play/display';
import { TableCard } from '../../../play/table/table-card';
import { TableScreen, type Aids } from '../../../play/table/table-screen';
import type { RoundStore } from '../../../storage/rounds/round-store';
import { useSignalValue } from '../../../ui/use-signal-value';
import { LeaveDialog } from './leave-dialog';
import './exam.css';

const NO_AIDS: Aids = { seatNumbers: false, showMe: false, slipCards: false, rules: false };
const LAST_MINUTE_MS = 60_000;

interface ExamTableProps {
  readonly roundUi: RoundUi;
  readonly run: ExamRunner;
  readonly store: RoundStore;
  readonly saving: boolean;
  /** The content of the dialog for leaving the exam. `stay` closes the dialog. */
  readonly leaveOptions: (stay: () => void) => ComponentChildren;
  /** Laid over the table. */
  readonly children?: ComponentChildren;
}

function TimeLeft({ run }: { run: ExamRunner }): VNode {
  const read = (): number => Math.ceil(run.timeLeft / 1000) * 1000;
  const [left, setLeft] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setLeft(read()), 250);
    return () => clearInterval(timer);
  }, [run]);
  return (
    <>
      <p>{t('exam.timeLeft')}</p>
      <b role="timer" class={left <= LAST_MINUTE_MS ? 'sitting-short' : undefined} data-time-left={left}>
        {formatDuration(left)}
      </b>
    </>
  );
}

/** Says that the floor stepped in, and not why. */
function FloorCorrectionNote({ session }: { session: RoundSession }): VNode {
  const [shown, setShown] = useState(false);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = session.listen(({ slips }) => {
      if (!slips.some(({ then }) => then === 'stopped')) return;
      setShown(true);
      clearTimeout(timer);
      timer = setTimeout(() => setShown(false), 2 * readingTime(t('exam.putRight')));
    });
    return () => {
      stop();
      clearTimeout(timer);
      setShown(false);
    };
  }, [session]);
  return (
    <div role="status">
      {shown && (
        <p class="sitting-note" data-put-right>
          {t('exam.putRight')}
        </p>
      )}
    </div>
  );
}

/** Every item of a paper in turn, on one table with its aids switched off. */
export function ExamTable({ roundUi, run, store, saving, leaveOptions, children }: ExamTableProps): VNode {
  const display = useMemo(() => displayOf(new URLSearchParams(location.search)), []);
  const [asking, setAsking] = useState(false);
  useSignalValue(run.screenChanges);
  useEffect(() => {
    // A hidden page may be closed without warning, so the time is saved now.
    const saveNow = (): void => run.saveProgress(true);
    document.addEventListener('visibilitychange', saveNow);
    return () => document.removeEventListener('visibilitychange', saveNow);
  }, [run]);

  const { session, index, items, paperLength } = run;
  const word = (part: 'kind' | 'task', at: number): string =>
    tDynamic(`${roundUi.procedure.words}.exam.${part}.${items[at]?.kind}`);
  const task = (at: number): string => {
    const { look, follows } = items[at] ?? {};
    if (look === undefined) return word('task', at);
    return t(
      'exam.look.task',
      follows ? { case: 'follows', step: tDynamic(`${roundUi.procedure.words}.step.${follows}`) } : {},
    );
  };
  const place = (at: number): string =>
    t(
      'exam.itemOf',
      at < paperLength
        ? { item: at + 1, of: paperLength }
        : { item: at + 1 - paperLength, of: items.length - paperLength },
    );
  const coaching = (): CoachBarContent => ({
    // The name comes last, as a long one is cut short.
    heading: [place(index), word('kind', index), run.attempt.candidate.name].join(t('dot')),
    line: task(index),
    tally: <TimeLeft run={run} />,
    leave: { label: t('exam.leave.title'), run: () => setAsking(true) },
  });
  const stay = (): void => setAsking(false);
  return (
    <TableScreen {...{ roundUi, session, store, display, coaching }} mode="exam" aids={NO_AIDS}>
      <FloorCorrectionNote session={session} />
      {!saving && (
        <p class="sitting-note unsaved" role="alert" data-not-saving>
          {t('exam.notSaving')}
        </p>
      )}
      {children}
      {run.between && !asking && (
        <TableCard
          name="next"
          eyebrow={t('exam.next') + t('dot') + place(index + 1)}
          title={word('kind', index + 1)}
          action={{ label: t('exam.goOn'), run: () => run.advance() }}
        >
          {index + 1 === paperLength && <p>{t('exam.look.why')}</p>}
          <p>{task(index + 1)}</p>
        </TableCard>
      )}
      {asking && <LeaveDialog onStay={stay}>{leaveOptions(stay)}</LeaveDialog>}
    </TableScreen>
  );
}
