import { t, tForGame } from '../../../i18n';
import { LessonRow } from '../lesson-row';
import { LearnPage, NextLessonButton } from '../page';
import { withStudy } from '../with-study';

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
