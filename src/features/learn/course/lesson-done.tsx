import type { VNode } from 'preact';
import { t, tForGame } from '../../../i18n';
import { TableCard } from '../../../play/table/table-card';
import { navigate, urlOfPath } from '../../../ui/address';
import { PathButton } from '../../../ui/path-button';
import type { Study } from '../study';

export function LessonDone({ study, lesson }: { study: Study; lesson: string }): VNode {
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
