import type { Criterion } from '../../../../engine/exam';
import type { House } from '../../procedure/house';
import { EPISODES, type Episode } from '../../procedure/shift-settings';
import { happensIn } from '../procedure/agenda';
import { SHIFT_DUTIES } from '../procedure/judge';
import { STEP_OF, topicOf } from '../procedure/topics';

/** A second look is a whole episode, so that the dealer has to see for themselves what it needs. */
const DURING = Object.keys(SHIFT_DUTIES);

/** A round has an `opening` of its own, so every criterion of a shift has this prefix. */
export function criterionOf(episode: Episode): string {
  return `shift-${episode}`;
}

function criterionFor(episode: Episode): Criterion<House> {
  const topic = topicOf(STEP_OF[episode]);
  return { competence: topic, topic, during: DURING, usedIn: (house) => happensIn(house, episode) };
}

/** Each episode is one criterion, and each topic of a dealer's training is one competence. */
export const SHIFT_CRITERIA: Readonly<Record<string, Criterion<House>>> = Object.fromEntries(
  EPISODES.map((episode) => [criterionOf(episode), criterionFor(episode)]),
);

/** The episode that a mark's or a duty's facts name. Coming back from a break is part of the relief. */
export function episodeNamed(name: unknown): Episode | undefined {
  return name === 'return' ? 'relief' : EPISODES.find((episode) => episode === name);
}
