import type { House } from '../procedure/house';
import { hasDice, hasStacks } from '../procedure/method';
import { figure } from './figures';
import { asks, handLines, idea, machineLines, taught, type PaiGowIdeas } from './ideas';
import { countToSeat } from './number-tasks';
import { says } from './teaching-points';

// The screens of the lessons that depend on how a house deals. Each is empty where it does not apply.

function only(holds: (house: House) => boolean, ...all: PaiGowIdeas[]): PaiGowIdeas {
  return { ideas: (house) => (holds(house) ? all.flatMap((each) => each.ideas(house)) : []) };
}

export function withDice(...ideas: PaiGowIdeas[]): PaiGowIdeas {
  return only(hasDice, ...ideas);
}

export function withStacks(...ideas: PaiGowIdeas[]): PaiGowIdeas {
  return only(hasStacks, ...ideas);
}

export const shoe = only(({ shoe }) => shoe === true, taught('idea.shoe', [says('shoe'), handLines('shoe')]));
export const betsStand = taught('idea.betsStand', [handLines('betsStand')], () => ({ tasks: [asks('betsStand')] }));
export const offerBank = taught('idea.offerBank', [handLines('offerBank')], () => ({ tasks: [asks('offerBank')] }));
export const closeBets = taught('idea.closeBets', [handLines('closeBets')], () => ({ tasks: [asks('closeFirst')] }));
export const stubSearch = taught('idea.stubSearch', [handLines('stubSearch')], () => ({ tasks: [asks('stubSearch')] }));
export const generatedNumber = only(
  (house) => !hasDice(house),
  idea('generated', () => ({ tasks: [asks('generated')] })),
);
export const generator = taught('idea.generator', [handLines('generator')]);
export const twoDecks = taught('idea.twoDecks', [machineLines('twoDecks')], () => ({ tasks: [asks('twoDecks', 1)] }));
export const shuffler = taught('step.load', [machineLines('shuffler')], () => ({ tasks: [asks('shuffler')] }));

export const cardByCard = only(
  (house) => !hasStacks(house),
  taught('idea.cardByCard', [handLines('cards')], (house) => ({ tasks: [countToSeat([2, 3, 5, 6], house)] })),
);

export const stubAfterCards = only(
  (house) => !hasStacks(house),
  taught('step.stub', [handLines('stub')], () => ({ figure: figure({ kind: 'move', move: 'spread' }) })),
  stubSearch,
);
