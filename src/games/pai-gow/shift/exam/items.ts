import type { ExamItem } from '../../../../engine/exam';
import type { Advice } from '../../../../engine/game';
import { InputError } from '../../../../engine/input-error';
import { fairRound } from '../../../../engine/paper';
import { shuffled, stream } from '../../../../engine/random';
import { playPerfectly } from '../../../../engine/round';
import { EXAM_SHIFT_MINUTES, type ShiftParts } from '../../../../engine/shift-exam';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import type { Episode } from '../../procedure/shift-settings';
import type { PaiGowState } from '../../procedure/state';
import { shiftGame } from '../procedure';
import { happensIn } from '../procedure/agenda';
import { episodeOf } from '../procedure/topics';

/**
 * An episode with something to check has two items: in one it is wrong, and in the other it is right. With one item, a
 * dealer who never checks would pass half of the time, or would know the answer. Any other episode has its twist.
 */
export const EXAMINED: Readonly<Record<Episode, { readonly items: 1 | 2; readonly seconds: number }>> = {
  opening: { items: 2, seconds: 75 },
  deck: { items: 2, seconds: 45 },
  closing: { items: 2, seconds: 90 },
  fill: { items: 2, seconds: 50 },
  credit: { items: 2, seconds: 60 },
  'buy-in': { items: 2, seconds: 40 },
  'cheque-change': { items: 1, seconds: 35 },
  'colour-up': { items: 1, seconds: 50 },
  foreign: { items: 1, seconds: 15 },
  'cash-out': { items: 1, seconds: 15 },
  tip: { items: 1, seconds: 15 },
  'dealer-bet': { items: 1, seconds: 75 },
  relief: { items: 1, seconds: 80 },
  'box-change': { items: 2, seconds: 70 },
  young: { items: 2, seconds: 35 },
  drunk: { items: 1, seconds: 15 },
  distressed: { items: 1, seconds: 60 },
};

/** Whether the episode really comes up. A bet for the dealer has to win, so that there is something to pay. */
function comesUp(first: PaiGowState, episode: Episode): boolean {
  const isWanted = ({ facts = {} }: Advice): boolean =>
    facts.episode === episode && (episode !== 'dealer-bet' || facts.case === 'pay');
  return !playPerfectly(shiftGame, first, (_, state) => isWanted(shiftGame.advise(state))).state.complete;
}

function itemsFor(episode: Episode, house: House, seed: string): ExamItem<Scenario>[] {
  if (!happensIn(house, episode)) throw new InputError('noEpisode', { case: episode });
  const twists = shuffled(stream(seed, 'twists', episode), [true, false].slice(0, EXAMINED[episode].items));
  return twists.map((twist, i) => {
    const item = { kind: 'episode', seed: `${seed}/${episode}/${i}`, ...episodeOf(episode, twist) };
    return fairRound(shiftGame, house, item, (first) => comesUp(first, episode));
  });
}

/** The episodes in an order of the seed's, and then the short shift. */
export function shiftItems({ episodes, whole }: ShiftParts, house: House, seed: string): ExamItem<Scenario>[] {
  const chosen = (Object.keys(EXAMINED) as Episode[]).filter((episode) => episodes.includes(episode));
  const items = shuffled(
    stream(seed, 'episodes'),
    chosen.flatMap((episode) => itemsFor(episode, house, seed)),
  );
  const shift = { minutes: EXAM_SHIFT_MINUTES } as const;
  const scenario: Scenario = { shuffle: 'hand', extent: 'full', events: 'quiet', chips: 'real', shift };
  return whole ? [...items, { kind: 'shift', seed: `${seed}/shift`, scenario }] : items;
}
