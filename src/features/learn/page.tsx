import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../i18n';
import { useFocusOnOpen } from '../../ui/focus';
import { HomeButton } from '../../ui/home-button';
import { PathButton } from '../../ui/path-button';
import { StorageNotice } from '../../ui/storage-notice';
import type { Study } from './study';
import './page.css';

const PLACES = ['course', 'drills', 'progress', 'rules', 'phrasebook'] as const;

interface PageProps {
  readonly study: Study;
  readonly place: (typeof PLACES)[number] | 'shift';
  readonly title?: string;
  readonly about: string;
  readonly children: ComponentChildren;
}

/** The frame of the learning screens that have no table. */
export function LearnPage({ study, place, title, about, children }: PageProps): VNode {
  const heading = useFocusOnOpen();
  return (
    <div class="learn">
      <nav class="learn-nav learn-places" aria-label={t('home.places')}>
        <HomeButton />
        {PLACES.map((each) => (
          <PathButton key={each} path={[each]} look="" current={each === place}>
            {t(`place.${each}.name`)}
          </PathButton>
        ))}
      </nav>
      <main data-place={place}>
        <header>
          <h1 ref={heading} tabIndex={-1}>
            {title ?? t(`place.${place}.name`)}
          </h1>
          <p class="quiet">{about}</p>
        </header>
        <StorageNotice store={study.store} />
        {children}
      </main>
    </div>
  );
}

/** Opens the next lesson, or the progress screen if there is none. */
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
