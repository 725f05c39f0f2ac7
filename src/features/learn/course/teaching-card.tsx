import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Lesson } from '../../../engine/course';
import { say, t, tDynamic } from '../../../i18n';
import { TableCard } from '../../../play/table/table-card';
import type { Study } from '../study';
import './teaching-card.css';

/** The card that teaches a lesson before its first exercise. */
export function TeachingCard({ study, lesson, onClose }: { study: Study; lesson: Lesson; onClose: () => void }): VNode {
  const { house, learning } = study;
  const points = useMemo(() => lesson.teaches(house), [lesson, house]);
  return (
    <TableCard
      name="teaching"
      eyebrow={study.gameText(`unit.${lesson.unit}`)}
      title={study.lessonTitle(lesson.id)}
      action={{ label: t('learn.lesson.toTable'), run: onClose }}
    >
      <ul class="teachings">
        {points.map((point, index) => (
          <li key={index}>
            <p>
              {point.title && <b>{tDynamic(point.title)}</b>}
              {say(point)}
            </p>
            {learning.PointPicture && <learning.PointPicture point={point} house={house} />}
          </li>
        ))}
      </ul>
      <div class="lesson-picture">
        <learning.LessonPicture lesson={lesson.id} house={house} />
      </div>
    </TableCard>
  );
}
