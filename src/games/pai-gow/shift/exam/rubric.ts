import type { MissedOpportunity, Opportunity, Rubric } from '../../../../engine/exam';
import type { Advice } from '../../../../engine/game';
import { rubric as roundRubric } from '../../course/rubric';
import type { House } from '../../procedure/house';
import { paiGow } from '../../procedure/phases';
import type { Scenario } from '../../procedure/scenario';
import { EPISODES, type Episode } from '../../procedure/shift-settings';
import type { PaiGowState } from '../../procedure/state';
import { isShift, type ShiftState } from '../procedure/state';
import { episodeOf, isShiftStep, STEP_OF } from '../procedure/topics';
import { criterionOf, episodeNamed, SHIFT_CRITERIA } from './criteria';

/** The first trait of a situation names its episode. */
const IN = 'in:';
/** A trait of a duty at which the dealer has to find something wrong. */
const WRONG = 'wrong';

/** Every round of a shift has the same keys, so each is kept apart by its number. */
function inPart<T extends MissedOpportunity>(state: PaiGowState, opportunity: T): T {
  const { key } = opportunity;
  return isShift(state) && key !== undefined ? { ...opportunity, key: `${state.shift.part}:${key}` } : opportunity;
}

function hasFault({ shift: { job } }: ShiftState, { id, facts = {} }: Advice): boolean {
  if (id === 'call-change') return job?.done.includes('overstated') ?? false;
  return (facts.error ?? facts.flaw ?? 'none') !== 'none';
}

/** Each duty of an episode is one chance, however many moves it takes. */
function inEpisode(state: ShiftState, advice: Advice, episode: Episode): Opportunity {
  const isAboutPlayer = STEP_OF[episode] === 'players' || advice.id === 'dealer-bet';
  const traits = [IN + episode, advice.id, isAboutPlayer && advice.facts?.case, hasFault(state, advice) && WRONG];
  const situation = traits.filter(Boolean).join(' ');
  return { criterion: criterionOf(episode), key: situation, situation };
}

function opportunitiesAt(state: PaiGowState, advice: Advice): Opportunity[] {
  if (!isShift(state)) return roundRubric.opportunitiesAt(state, advice);
  const episode = episodeNamed(advice.facts?.episode);
  // A dealer may go on with the round before they turn to what has interrupted it.
  const inRound = state.shift.inRound
    ? roundRubric.opportunitiesAt(state, episode ? paiGow.advise(state) : advice)
    : [];
  return [...inRound, ...(episode ? [inEpisode(state, advice, episode)] : [])].map((each) => inPart(state, each));
}

/** Pai Gow's rubric, with the work of a shift around its rounds. */
export const rubric: Rubric<House, Scenario, PaiGowState> = {
  criteria: { ...roundRubric.criteria, ...SHIFT_CRITERIA },
  opportunitiesAt,
  missedBy(mark, before, item) {
    if (!isShift(before) || !isShiftStep(mark.step)) {
      const missed = roundRubric.missedBy(mark, before, item);
      return missed && inPart(before, missed);
    }
    const episode = episodeNamed(mark.facts.episode) ?? EPISODES.find((each) => STEP_OF[each] === mark.step);
    return episode && mark.severity !== 'minor' ? { criterion: criterionOf(episode) } : null;
  },
  scenarioFor(situation, origin, house, random) {
    const traits = situation.split(' ');
    const episode = EPISODES.find((each) => traits[0] === IN + each);
    if (!episode) return roundRubric.scenarioFor(situation, origin, house, random);
    return episodeOf(episode, traits.includes(WRONG) || undefined).scenario;
  },
};
