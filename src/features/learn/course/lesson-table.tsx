import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { exercisesOf, type Lesson } from '../../../engine/course';
import { InputError } from '../../../engine/input-error';
import type { CoachBarContent, DisplayOptions } from '../../../game-api/round-ui';
import { t } from '../../../i18n';
import { coachLine } from '../../../play/table/coach-line';
import { MissCard } from '../../../play/table/miss-card';
import { CorrectSign, TableCard } from '../../../play/table/table-card';
import { TableScreen } from '../../../play/table/table-screen';
import { lessonProgress } from '../../../study/lessons';
import { outcomeOfItem, type ItemOutcome } from '../../../study/item-outcome';
import { navigate, urlOfPath } from '../../../ui/address';
import { Dialog } from '../../../ui/dialog';
import { dealNextItem, type DealtItem, type ExerciseItem } from '../exercise';
import { GlanceScreen } from '../glance/glance-screen';
import type { Study } from '../study';
import { useRecorder } from '../use-recorder';
import { useVerdict } from '../use-verdict';
import { IdeaRun, type LessonRun } from './idea-run';

const PAUSE_AFTER_RIGHT_MS = 1500;

interface LessonItem extends ExerciseItem {
  readonly coached: boolean;
}

function dealFirstItem(study: Study, lesson: Lesson, items: readonly LessonItem[]): DealtItem<LessonItem> {
  const dealt =
    dealNextItem(study, items, lessonProgress(lesson.id, study.evidence).item) ?? dealNextItem(study, items, 0);
  if (!dealt) throw new InputError('notInHouse');
  return dealt;
}

function ProgressDots({ at, of }: { at: number; of: number }): VNode {
  return (
    <span class="pips" aria-hidden="true">
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < at ? 'passed' : index === at ? 'current' : ''} />
      ))}
    </span>
  );
}

interface LessonTableProps {
  readonly run: LessonRun;
  readonly lesson: Lesson;
  readonly display: DisplayOptions;
  readonly onDone: () => void;
}

/** A lesson's exercises on one table. Each idea covers the table before the exercise that uses it. */
export function LessonTable({ run, lesson, display, onDone }: LessonTableProps): VNode {
  const { study, ideas, exercisesBefore, onCredit } = run;
  const { roundUi, store } = study;
  const items = useMemo(
    () => exercisesOf(lesson).map((make, index): LessonItem => ({ make, coached: index < lesson.coached.length })),
    [lesson],
  );
  const [dealt, setDealt] = useState(() => dealFirstItem(study, lesson, items));
  const [ended, setEnded] = useState<{ outcome: ItemOutcome; next: DealtItem<LessonItem> | null } | null>(null);
  const { session, item, index, span } = dealt;

  const at = exercisesBefore(index);
  const ideasDue = ideas.filter(({ before }) => before <= index).length;
  // After a reload, the ideas of the exercises that were passed are not shown again.
  const [ideasSeen, setIdeasSeen] = useState(() => ideas.filter(({ before }) => exercisesBefore(before) < at).length);
  const [lookingBack, setLookingBack] = useState(false);
  const teaching = lookingBack || ideasSeen < ideasDue;
  useLayoutEffect(() => session.setPaused('card', teaching), [session, teaching]);
  const toTable = (): void => {
    // The ideas come after the table in the page, so Tab would skip the table.
    if (document.activeElement?.matches('button:focus-visible'))
      requestAnimationFrame(() => document.querySelector<HTMLElement>('[data-handle]')?.focus({ preventScroll: true }));
    setIdeasSeen(ideasDue);
    setLookingBack(false);
  };

  const retried = useRef<number | null>(null);
  const goToNext = (): void => {
    if (!ended?.next) return onDone();
    setDealt(ended.next);
    setEnded(null);
  };
  const unfinished = { kind: 'lesson', lesson: lesson.id, item: index, passed: false, last: false } as const;
  const record = useRecorder(study, dealt, item.coached, unfinished);
  useVerdict(session, {
    isOver: (state) => state.complete,
    onEnd() {
      const helped = session.help.length > 0;
      const outcome = outcomeOfItem(session, study.learning.course, item.coached);
      const passed = outcome === 'right' || outcome === 'corrected';
      const next = dealNextItem(study, items, index + Number(passed), passed ? undefined : session.round.scenario);
      setEnded({ outcome, next });
      record({ ...unfinished, passed, last: next === null });
      if (passed) onCredit(outcome === 'right' && !helped && retried.current !== index ? 'first' : 'corrected');
      else retried.current = index;
      return outcome === 'right' ? 'right' : 'wrong';
    },
    goToNext,
    pause: PAUSE_AFTER_RIGHT_MS,
  });

  const of = exercisesBefore(Infinity);
  const outcome = ended?.outcome;
  const coaching = (): CoachBarContent => ({
    heading: study.lessonTitle(lesson.id) + t('dot') + t(item.coached ? 'learn.lesson.coached' : 'learn.lesson.alone'),
    ...(ended
      ? { line: '' }
      : item.coached && !dealt.offTable
        ? coachLine(roundUi, session)
        : { line: study.gameText(`task.${span.from}`) }),
    tally: (
      <>
        <p data-item-number={index}>{t('itemOf', { item: at + 1, of })}</p>
        <ProgressDots at={at + Number(outcome === 'right' || outcome === 'corrected')} of={of} />
      </>
    ),
    leave: { label: t('learn.course.title'), run: () => navigate(urlOfPath('course')) },
  });
  const afresh = { label: t('learn.lesson.afresh'), run: goToNext };
  const cards = (
    <>
      {outcome === 'right' && <CorrectSign />}
      {outcome === 'corrected' && (
        <TableCard name="corrected" title={t('lesson.putRight')} action={{ label: t('lesson.next'), run: goToNext }}>
          <p>{t('lesson.counts')}</p>
        </TableCard>
      )}
      {outcome === 'once-more' && (
        <TableCard name="corrected" title={t('lesson.putRight')} action={afresh}>
          <p>{t('lesson.onceMore')}</p>
        </TableCard>
      )}
      {outcome === 'helped' && (
        <TableCard name="helped" title={t('lesson.helped')} action={afresh}>
          <p>{t('lesson.withoutHelp')}</p>
        </TableCard>
      )}
      {teaching && (
        <Dialog class="ideas-dialog" data-card="teaching" label={study.lessonTitle(lesson.id)} onClose={toTable}>
          <IdeaRun
            run={run}
            from={lookingBack ? ideasDue - 1 : ideasSeen}
            to={ideasDue}
            seenTo={ideasSeen}
            buttons={
              <button type="button" class="button" data-skip onClick={toTable}>
                {t('lesson.skip')}
              </button>
            }
            onDone={toTable}
          />
        </Dialog>
      )}
    </>
  );

  if (dealt.offTable) {
    const miss = { title: t('learn.notQuite'), action: afresh };
    return (
      <GlanceScreen {...{ study, session, miss }} mode="lesson" bar={coaching()} coached={item.coached}>
        {cards}
      </GlanceScreen>
    );
  }
  return (
    <TableScreen
      {...{ roundUi, session, store, display, coaching }}
      mode="lesson"
      aids={{
        seatNumbers: item.coached && !lesson.plainTable,
        light: item.coached && !ended,
        showMe: item.coached,
        hints: !ended,
        dragNotes: true,
        slipCards: !ended,
        rules: true,
        calls: !lesson.plainTable,
      }}
      buttons={
        <button type="button" class="button" data-open="lesson" onClick={() => setLookingBack(!ended)}>
          {t('learn.lesson.reopen')}
        </button>
      }
    >
      {outcome === 'missed' && (
        <MissCard {...{ roundUi, session }} title={t('learn.notQuite')} action={afresh}>
          <p>{t('lesson.stood')}</p>
        </MissCard>
      )}
      {cards}
    </TableScreen>
  );
}
