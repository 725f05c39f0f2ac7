import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Lesson } from '../../../engine/course';
import { InputError } from '../../../engine/input-error';
import type { CoachBarContent } from '../../../game-api/round-ui';
import { t, tForGame } from '../../../i18n';
import { MarkList } from '../../../play/scorecard/marks';
import { coachLine } from '../../../play/table/coach-line';
import { CorrectSign, TableCard } from '../../../play/table/table-card';
import { TableScreen } from '../../../play/table/table-screen';
import { lessonProgress } from '../../../study/lessons';
import { navigate, urlOfPath } from '../../../ui/address';
import { PathButton } from '../../../ui/path-button';
import { dealNextItem, type DealtItem, type ExerciseItem } from '../exercise';
import type { Study } from '../study';
import { useRecorder } from '../use-recorder';
import { useVerdict } from '../use-verdict';
import { withStudy, type StudyProps } from '../with-study';
import { TeachingCard } from './teaching-card';

const PAUSE_AFTER_RIGHT_MS = 1000;

interface LessonItem extends ExerciseItem {
  readonly coached: boolean;
}

function itemsOf({ coached, alone }: Lesson): LessonItem[] {
  return [...coached, ...alone].map((make, index) => ({ make, coached: index < coached.length }));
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

function LessonDone({ study, lesson }: { study: Study; lesson: string }): VNode {
  const { lessonCount, nextLesson: next } = study;
  const action = next
    ? { label: t('learn.lesson.next'), run: () => navigate(urlOfPath('lesson', next)) }
    : { label: t('learn.lesson.seeReadiness'), run: () => navigate(urlOfPath('progress')) };
  return (
    <TableCard
      name="done"
      eyebrow={study.lessonTitle(lesson)}
      title={t('learn.lesson.done')}
      action={action}
      others={<PathButton path={[]}>{t('goHome')}</PathButton>}
    >
      <progress class="meter" value={lessonCount.done} max={lessonCount.of} aria-label={t('learn.course.title')} />
      <p class="quiet">{t('learn.course.count', lessonCount)}</p>
      <p>
        {next
          ? t('learn.lesson.upNext', {
              title: study.lessonTitle(next),
              about: study.gameText(`lesson.${next}.about`),
            })
          : tForGame(study.gameUi.id, 'learn.lesson.courseDone')}
      </p>
    </TableCard>
  );
}

function LessonTable({ study, display, lesson }: Pick<StudyProps, 'study' | 'display'> & { lesson: Lesson }): VNode {
  const { roundUi, store } = study;
  const items = useMemo(() => itemsOf(lesson), [lesson]);
  const [dealt, setDealt] = useState(() => dealFirstItem(study, lesson, items));
  const [nextItem, setNextItem] = useState<DealtItem<LessonItem> | null>(null);
  const [card, setCard] = useState<'teaching' | 'done' | null>('teaching');
  const { session, item, index, span } = dealt;

  const unfinished = { kind: 'lesson', lesson: lesson.id, item: index, passed: false, last: false } as const;
  const record = useRecorder(study, dealt, item.coached, unfinished);
  const verdict = useVerdict(session, {
    isOver: (state) => state.complete,
    onEnd(outcome) {
      const passed = outcome === 'right';
      const next = dealNextItem(study, items, index + Number(passed));
      setNextItem(next);
      record({ ...unfinished, passed, last: next === null });
    },
    goToNext: () => (nextItem ? setDealt(nextItem) : setCard('done')),
    pause: PAUSE_AFTER_RIGHT_MS,
  });
  useLayoutEffect(() => session.setPaused('card', card !== null), [session, card]);

  const title = study.lessonTitle(lesson.id);
  const usable = items.filter(({ make }) => study.canUse(make));
  const at = usable.indexOf(item);
  const coaching = (): CoachBarContent => ({
    heading: title + t('dot') + t(item.coached ? 'learn.lesson.coached' : 'learn.lesson.alone'),
    ...(verdict
      ? { line: '' }
      : item.coached
        ? coachLine(roundUi, session)
        : { line: study.gameText(`task.${span.from}`) }),
    tally: (
      <>
        <p data-item-number={index}>{t('itemOf', { item: at + 1, of: usable.length })}</p>
        <ProgressDots at={at + Number(verdict === 'right')} of={usable.length} />
      </>
    ),
    leave: { label: t('learn.course.title'), run: () => navigate(urlOfPath('course')) },
  });

  return (
    <TableScreen
      {...{ roundUi, session, store, display, coaching }}
      mode="lesson"
      aids={{
        seatNumbers: item.coached,
        light: item.coached && verdict === null,
        showMe: item.coached,
        dragNotes: true,
        slipCards: verdict === null,
        rules: true,
      }}
      buttons={
        <button type="button" class="button" data-open="lesson" onClick={() => setCard('teaching')}>
          {t('learn.lesson.reopen')}
        </button>
      }
    >
      {verdict === 'right' && card === null && <CorrectSign />}
      {card === 'teaching' && <TeachingCard study={study} lesson={lesson} onClose={() => setCard(null)} />}
      {verdict === 'wrong' && (
        <TableCard
          name="slip"
          title={t('learn.notQuite')}
          action={{
            label: t('learn.lesson.afresh'),
            run: () => setDealt(nextItem ?? dealFirstItem(study, lesson, items)),
          }}
        >
          <MarkList roundUi={roundUi} marks={session.state.marks} house={session.round.house} />
        </TableCard>
      )}
      {card === 'done' && <LessonDone study={study} lesson={lesson.id} />}
    </TableScreen>
  );
}

export const LessonScreen = withStudy(({ study, display, path: [id] }) => {
  const lesson = study.learning.course.lessons.find((each) => each.id === id);
  if (!lesson) throw new InputError('noScreen');
  return <LessonTable study={study} display={display} lesson={lesson} />;
});
