import type { VNode } from 'preact';
import { t, tForGame } from '../../../i18n';
import { Icon } from '../../../ui/icon';
import { Fold } from '../fold';
import { LessonRow } from '../lesson-row';
import { LearnPage, NextLessonButton } from '../page';
import type { Study } from '../study';
import { withStudy } from '../with-study';

/** Only the unit with the next lesson starts open. */
function Unit({ study, unit }: { study: Study; unit: string }): VNode {
  const { lessons, nextLesson } = study;
  const own = lessons.filter((lesson) => lesson.unit === unit);
  const done = own.filter(({ id }) => study.isDone(id)).length;
  return (
    <Fold
      id={`${study.gameUi.id}/${unit}`}
      title={study.gameText(`unit.${unit}`)}
      about={
        <>
          {done === own.length && <Icon name="tick" />}
          {t('itemOf', { item: done, of: own.length })}
        </>
      }
      startsOpen={own.some(({ id }) => id === nextLesson)}
    >
      <ol class="learn-grid">
        {own.map((lesson) => (
          <LessonRow
            key={lesson.id}
            study={study}
            id={lesson.id}
            number={lessons.indexOf(lesson) + 1}
            next={lesson.id === nextLesson}
          />
        ))}
      </ol>
    </Fold>
  );
}

export const CourseScreen = withStudy(({ study }) => {
  const { lessons, lessonCount } = study;
  const about = tForGame(study.gameUi.id, 'learn.course.about', { house: study.houseName, ...lessonCount });
  return (
    <LearnPage study={study} place="course" about={about}>
      <progress class="meter" value={lessonCount.done} max={lessonCount.of} aria-label={t('learn.course.title')} />
      <div class="buttons">
        <NextLessonButton study={study} />
      </div>
      <div class="learn-part">
        {[...new Set(lessons.map(({ unit }) => unit))].map((unit) => (
          <Unit key={unit} study={study} unit={unit} />
        ))}
      </div>
    </LearnPage>
  );
});
