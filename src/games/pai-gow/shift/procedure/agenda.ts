import { between, shuffled, stream } from '../../../../engine/random';
import type { House } from '../../procedure/house';
import { shiftSettingsOf, type Episode, type ShiftMinutes, type ShiftScenario } from '../../procedure/shift-settings';
import type { Planned } from './state';

// What the seed plans for a shift. A fill is not planned: it comes when the rack runs low.

/**
 * A dealer needs about 100 seconds for a round, and about 30 for other work. So a shift has a fixed amount of both,
 * and a slow dealer takes longer rather than meeting less.
 */
const SIZE: Readonly<Record<ShiftMinutes, { readonly rounds: number; readonly events: number }>> = {
  10: { rounds: 3, events: 4 },
  20: { rounds: 7, events: 10 },
  40: { rounds: 16, events: 20 },
};

/** These are rounds in which something more happens. */
const IN_ROUND: readonly Episode[] = ['dealer-bet', 'relief', 'distressed'];

/** Each shift takes one from each of these in turn, so that a short one is varied too. */
const EVENTS: readonly (readonly Episode[])[] = [
  ['tip', 'dealer-bet'],
  ['young', 'drunk', 'distressed'],
  ['relief', 'credit', 'box-change'],
  ['cheque-change', 'buy-in', 'colour-up', 'foreign', 'cash-out'],
];

/** Whether a house has this episode at all. */
export function happensIn(house: House, topic: Episode): boolean {
  const { preshuffled, countAtChange } = shiftSettingsOf(house);
  return topic === 'deck' ? !preshuffled : topic !== 'box-change' || countAtChange;
}

function planEvents(house: House, seed: string, count: number): Episode[] {
  const random = stream(seed, 'shift-events');
  const kinds = EVENTS.map((topics) => shuffled(random, topics).filter((topic) => happensIn(house, topic)));
  const events: Episode[] = [];
  for (let turn = 0; events.length < count; turn++) {
    for (const topics of kinds) {
      const topic = topics[turn % topics.length];
      const again = turn >= topics.length && topic !== 'tip' && topic !== 'dealer-bet';
      if (topic && !again) events.push(topic);
    }
    if (turn >= EVENTS.length) events.push(turn % 2 === 0 ? 'buy-in' : 'cheque-change');
  }
  return events.slice(0, count);
}

export function planAgenda(house: House, shift: ShiftScenario, seed: string): Planned[] {
  if ('topic' in shift) return [shift];
  const { rounds, events: count } = SIZE[shift.minutes];
  const events = planEvents(house, seed, count);
  const random = stream(seed, 'shift-order');
  const special = events.filter((topic) => IN_ROUND.includes(topic));
  const plain = Array<'round'>(Math.max(0, rounds - special.length)).fill('round');
  const laps = shuffled<Planned['topic']>(random, [...special, ...plain]).map((round) => [round]);
  const first = between(random, 0, laps.length - 1);
  shuffled(random, events)
    .filter((topic) => !IN_ROUND.includes(topic))
    .forEach((topic, at, all) =>
      laps[(first + Math.floor((at * laps.length) / all.length)) % laps.length]?.push(topic),
    );
  const opening = (['opening', 'deck', 'buy-in', 'buy-in'] as const).filter((topic) => happensIn(house, topic));
  const third = shift.minutes > 10 ? (['buy-in'] as const) : [];
  return [...opening, ...third, ...laps.flat(), 'colour-up' as const, 'closing' as const].map((topic) => ({ topic }));
}
