import type { VNode } from 'preact';
import { t } from '../../i18n';
import { PathButton } from '../../ui/path-button';
import type { Study } from './study';

/** On to the next lesson, or to readiness once there is none. */
export function NextLessonButton({ study }: { study: Study }): VNode {
  const { nextLesson } = study;
  return (
    <PathButton path={nextLesson ? ['lesson', nextLesson] : ['progress']} look="button primary">
      {nextLesson
        ? t('learn.today.thenLesson', { title: study.lessonTitle(nextLesson) })
        : t('learn.lesson.seeReadiness')}
    </PathButton>
  );
}
