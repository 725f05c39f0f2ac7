import type { VNode } from 'preact';
import { t } from '../../i18n';
import { lessonProgress } from '../../study/lessons';
import { Icon } from '../../ui/icon';
import { PathButton } from '../../ui/path-button';
import type { Study } from './study';

export function LessonRow({
  study,
  id,
  number,
  next,
}: {
  study: Study;
  id: string;
  number: number;
  next: boolean;
}): VNode {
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
