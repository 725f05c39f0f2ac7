import type { RoundStore } from '../../records/store';
import { placeIn } from '../../study/lessons';
import { t } from '../../text';
import type { GameEntry } from '../game-kit';
import type { Settings } from '../settings';
import { Study } from './study';

/** What the home screen says to do next. */
export interface NextStep {
  readonly eyebrow: string;
  readonly title: string;
  readonly about: string;
  readonly label: string;
  /** A screen to open, or the changes that make a round of the right kind. */
  readonly way: { readonly path: readonly string[] } | { readonly round: Settings };
  readonly lessons: { readonly done: number; readonly of: number };
}

function stepOf(study: Study): Omit<NextStep, 'lessons'> {
  const { due, weak, lesson } = study.plan();
  const title = lesson && study.word(`lesson.${lesson}.title`);
  if (due.length + weak.length > 0) {
    const parts = [
      due.length > 0 && t('learn.today.due', { count: due.length }),
      weak.length > 0 && t('learn.today.weak', { count: weak.length }),
      title && t('learn.today.lesson', { title }),
    ];
    return {
      eyebrow: t('learn.today.next'),
      title: t('learn.today.title'),
      about: parts.filter(Boolean).join(t('dot')),
      label: t('learn.today.start'),
      way: { path: ['today'] },
    };
  }
  if (lesson && title) {
    const first = study.evidence.every(({ source }) => source.kind !== 'lesson');
    const stage = first ? 'first' : placeIn(lesson, study.evidence).item > 0 ? 'begun' : 'next';
    return {
      eyebrow: t(first ? 'learn.today.startHere' : 'learn.today.title'),
      title,
      about: study.word(`lesson.${lesson}.about`),
      label: t(`learn.today.open.${stage}`),
      way: { path: ['lesson', lesson] },
    };
  }
  return {
    eyebrow: t('learn.today.title'),
    title: t('learn.today.practice'),
    about: t('learn.today.practiceAbout'),
    label: t('learn.today.deal'),
    way: { round: study.testSettings },
  };
}

export async function findNextStep(store: RoundStore, entry: GameEntry, settings: Settings): Promise<NextStep> {
  const study = await Study.open(store, entry, settings);
  const { lessons, evidence } = study;
  const done = lessons.filter(({ id }) => placeIn(id, evidence).done).length;
  return { ...stepOf(study), lessons: { done, of: lessons.length } };
}
