import type { VNode } from 'preact';
import { placeIn } from '../../study/lessons';
import { t } from '../../text';
import { go, urlOfPath } from '../address';
import { PathButton } from '../parts/path-button';
import type { Study } from './study';
import { TableCard } from './table-card';

export function LessonDone({ study, lesson }: { study: Study; lesson: string }): VNode {
  const { lessons, nextLesson: next, evidence } = study;
  const done = lessons.filter(({ id }) => placeIn(id, evidence).done).length;
  const action = next
    ? { label: t('learn.lesson.next'), run: () => go(urlOfPath('lesson', next)) }
    : { label: t('learn.lesson.seeReadiness'), run: () => go(urlOfPath('progress')) };
  return (
    <TableCard
      name="done"
      eyebrow={study.word(`lesson.${lesson}.title`)}
      title={t('learn.lesson.done')}
      action={action}
      others={<PathButton path={[]}>{t('goHome')}</PathButton>}
    >
      <progress class="meter" value={done} max={lessons.length} aria-label={t('learn.course.title')} />
      <p class="quiet">{t('learn.course.count', { done, of: lessons.length })}</p>
      <p>
        {next
          ? t('learn.lesson.upNext', {
              title: study.word(`lesson.${next}.title`),
              about: study.word(`lesson.${next}.about`),
            })
          : t('learn.lesson.courseDone')}
      </p>
    </TableCard>
  );
}
