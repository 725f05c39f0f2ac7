import type { VNode } from 'preact';
import { t, tForGame } from '../../../i18n';
import { navigate, urlOfPath } from '../../../ui/address';
import { useFocusOnOpen } from '../../../ui/focus';
import { Term } from '../../../ui/glossed';
import { Icon } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';
import { AskAuditionDate } from '../plan/ask-date';
import { useEnding } from '../use-ending';
import type { LessonRun } from './idea-run';
import type { Credit } from './idea-screen';
import './lesson-done.css';

/** The end of a lesson: what was done and learned, where that leaves the course, and what comes next. */
export function LessonDone({ run, credits }: { run: LessonRun; credits: readonly Credit[] }): VNode {
  const { study, id, ideas } = run;
  const { lessons, lessonCount, nextLesson: next } = study;
  const heading = useFocusOnOpen();
  const ending = useEnding(() => ({ game: study.gameUi.id, lesson: id }));

  const isDone = (lesson: string): boolean => study.isDone(lesson);
  const { unit, ofShift } = lessons.find((each) => each.id === id) ?? {};
  const last = ofShift
    ? { says: t('learn.lesson.shiftDone'), path: 'shift', label: t('place.shift.name') }
    : {
        says: tForGame(study.gameUi.id, 'learn.lesson.courseDone'),
        path: 'progress',
        label: t('learn.lesson.seeReadiness'),
      };
  const unitIsDone = lessons.every((each) => each.unit !== unit || isDone(each.id));
  const words = ideas.flatMap(({ met }) => met);
  const counts = (['first', 'corrected'] as const)
    .map((credit) => ({ credit, count: credits.filter((each) => each === credit).length }))
    .filter(({ count }) => count > 0);
  return (
    <main class="lesson-done" data-card="done">
      <span class="seal" aria-hidden="true">
        <Icon name="tick" />
      </span>
      <p class="eyebrow">{t('learn.lesson.done')}</p>
      <h1 ref={heading} tabIndex={-1}>
        {study.lessonTitle(id)}
      </h1>
      {unitIsDone && <p class="unit-done">{t('lesson.done.unit', { unit: study.gameText(`unit.${unit}`) })}</p>}
      {study.justWeaned && <p data-weaned>{t('learn.lesson.weaned')}</p>}
      <dl class="credits">
        {counts.map(({ credit, count }) => (
          <div key={credit} data-credit={credit}>
            <dt>{t(`lesson.done.${credit}`)}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {words.length > 0 && (
        <p class="words-met">
          <span class="quiet">{t('lesson.done.words')}</span>
          {words.map((word) => (
            <Term key={word.id} term={word} />
          ))}
        </p>
      )}
      <div class="course-track" aria-hidden="true">
        {lessons.map((each) => (
          <i key={each.id} class={each.id === id ? 'just-done' : isDone(each.id) ? 'done' : ''} />
        ))}
      </div>
      <p class="quiet">{t('learn.course.count', lessonCount)}</p>
      {ending ? (
        ending.notice
      ) : (
        <p>
          {next
            ? t('learn.lesson.upNext', {
                title: study.lessonTitle(next),
                about: study.gameText(`lesson.${next}.about`),
              })
            : last.says}
        </p>
      )}
      <div class="buttons">
        {ending ? (
          ending.button
        ) : (
          <button
            type="button"
            class="button primary"
            data-go-on
            onClick={() => navigate(next ? urlOfPath('lesson', next) : urlOfPath(last.path))}
          >
            {next ? t('learn.lesson.next') : last.label}
          </button>
        )}
        {!ending?.goesHome && <PathButton path={[]}>{t('goHome')}</PathButton>}
      </div>
      {!ending && <AskAuditionDate study={study} />}
    </main>
  );
}
