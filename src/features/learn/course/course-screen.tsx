import type { VNode } from 'preact';
import { t, tForGame } from '../../../i18n';
import { lessonProgress } from '../../../study/lessons';
import { Icon } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';
import { LearnPage, NextLessonButton } from '../page';
import type { Study } from '../study';
import { withStudy } from '../with-study';

function LessonRow({ study, id, number, next }: { study: Study; id: string; number: number; next: boolean }): VNode {
  const { done, item } = lessonProgress(id, study.evidence);
  return (
    <li data-lesson={id} data-done={done}>
      <PathButton path={['lesson', id]} look={next ? 'learn-row next' : 'learn-row'}>
        {done ? (
          <b class="token done" role="img" aria-label={t('learn.course.done')}>
            <Icon name="tick" />
          </b>
        ) : (
          <b class="token">{number}</b>
        )}
        <span>
          {next && <span class="eyebrow">{t(item > 0 ? 'learn.course.goOn' : 'learn.course.next')}</span>}
          <b>{study.lessonTitle(id)}</b>
          <span class="small-print">{study.gameText(`lesson.${id}.about`)}</span>
        </span>
      </PathButton>
    </li>
  );
}

export const CourseScreen = withStudy(({ study }) => {
  const { lessons, nextLesson, lessonCount } = study;
  const about = tForGame(study.gameUi.id, 'learn.course.about', { house: study.houseName, ...lessonCount });
  return (
    <LearnPage study={study} place="course" about={about}>
      <progress class="meter" value={lessonCount.done} max={lessonCount.of} aria-label={t('learn.course.title')} />
      <div class="buttons">
        <NextLessonButton study={study} />
      </div>
      {[...new Set(lessons.map(({ unit }) => unit))].map((unit) => (
        <section key={unit} class="learn-part">
          <h2 class="eyebrow">{study.gameText(`unit.${unit}`)}</h2>
          <ol class="learn-grid">
            {lessons.map(
              ({ id, unit: own }, index) =>
                own === unit && (
                  <LessonRow key={id} study={study} id={id} number={index + 1} next={id === nextLesson} />
                ),
            )}
          </ol>
        </section>
      ))}
    </LearnPage>
  );
});
