import type { Lesson, PlacedIdea } from '../../../engine/course';
import { say, tDynamic } from '../../../i18n';
import { glosserOf, termsIn, type GlossaryTerm } from '../../../ui/glossary';

/** An idea, with the words of the trade that the course has not used before it. */
export interface TaughtIdea extends PlacedIdea {
  /** All of the words that are met here. */
  readonly met: readonly GlossaryTerm[];
  /** Those that its own sentences do not explain. Its screen lists them with their meanings. */
  readonly listed: readonly GlossaryTerm[];
}

/** The ideas of the last of these lessons, for someone who has taken the others. So no word comes before its meaning. */
export function ideasAfter(
  lessons: readonly Lesson[],
  house: unknown,
  glossary: readonly GlossaryTerm[],
): TaughtIdea[] {
  const glosser = glosserOf(glossary);
  const known = new Set<GlossaryTerm>();
  const teach = (idea: PlacedIdea): TaughtIdea => {
    const { title, says, defines = [], prepares = [] } = idea;
    const used = termsIn(glosser, [title ? tDynamic(title) : '', ...says.map(say)].join('\n'));
    const declared = glossary.filter(({ id }) => defines.includes(id) || prepares.includes(id));
    const met = [...new Set([...used, ...declared])].filter((term) => !known.has(term));
    for (const term of met) known.add(term);
    return { ...idea, met, listed: met.filter(({ id }) => !defines.includes(id)) };
  };
  return lessons.map((lesson) => lesson.ideas(house).map(teach)).at(-1) ?? [];
}
