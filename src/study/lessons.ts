import type { Lesson } from '../engine/course';
import type { Evidence } from './evidence';

export interface LessonProgress {
  /** It has been finished at least once. */
  readonly done: boolean;
  /** The item at which it opens. */
  readonly item: number;
}

export function lessonProgress(lesson: string, evidence: readonly Evidence[]): LessonProgress {
  let place: LessonProgress = { done: false, item: 0 };
  for (const { source } of evidence) {
    if (source.kind !== 'lesson' || source.lesson !== lesson) continue;
    if (source.passed && source.last) place = { done: true, item: 0 };
    else place = { done: place.done, item: source.item + Number(source.passed) };
  }
  return place;
}

/**
 * The evidence, with each pass in a lesson that has since been split repeated for the lessons that took its place. What
 * is added has no tries, and is never stored.
 */
export function carryOver(lessons: readonly Lesson[], evidence: readonly Evidence[]): Evidence[] {
  return evidence.flatMap((record) => {
    const { source } = record;
    if (source.kind !== 'lesson') return record;
    const carried = lessons.flatMap(({ id, formerly }): Evidence[] => {
      if (formerly?.lesson !== source.lesson) return [];
      const passed = source.item + Number(source.passed);
      if (passed <= formerly.first) return [];
      const last = passed > formerly.last || (source.passed && source.last);
      const item = passed - 1 - formerly.first;
      return [
        { ...record, id: `${record.id}/${id}`, source: { ...source, lesson: id, item, passed: true, last }, uses: [] },
      ];
    });
    return [record, ...carried];
  });
}

/** Whether the latest work, apart from drills and reviews, was one of these lessons. */
export function isWorkingOn(lessons: readonly string[], evidence: readonly Evidence[]): boolean {
  const latest = evidence.findLast(({ source }) => source.kind !== 'drill')?.source;
  return latest?.kind === 'lesson' && lessons.includes(latest.lesson);
}

/** The unfinished lesson that was last worked on, or else the first that is unfinished. */
export function nextLesson(lessons: readonly string[], evidence: readonly Evidence[]): string | null {
  const left = lessons.filter((lesson) => !lessonProgress(lesson, evidence).done);
  const latest = evidence.findLast(({ source }) => source.kind === 'lesson')?.source;
  return left.find((lesson) => latest?.kind === 'lesson' && latest.lesson === lesson) ?? left[0] ?? null;
}
