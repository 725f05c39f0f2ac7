import type { Mark } from '../../../engine/mark';
import type { Facts, Phrase } from '../../../engine/phrase';
import type { Setting } from '../rules/hand-setting';
import { finalSetting, gainOf, mainResult, mainResults } from './results';
import { bankerOf, DEALER, type PaiGowState } from './state';

/**
 * The results at this table that would have changed, had `place` played `wrong`: four lists, with one item for each
 * bet.
 */
export function changedResults(state: PaiGowState, place: number, wrong: Setting): Facts {
  const settingAt = (at: number): Setting => (at === place ? wrong : finalSetting(state, at));
  const changes = mainResults(state)
    .map((due) => ({ due, would: mainResult(state, due.place, settingAt(due.place), settingAt(bankerOf(state))) }))
    .filter(({ due, would }) => due.due !== would.due);
  return {
    changedPlaces: changes.map(({ due }) => due.place),
    changedFrom: changes.map(({ due }) => due.due),
    changedTo: changes.map(({ would }) => would.due),
    changedBy: changes.map(({ due, would }) => gainOf(would) - gainOf(due)),
  };
}

function listOf(fact: Facts[string] | undefined): readonly (string | number)[] | null {
  return typeof fact === 'object' ? fact : null;
}

/**
 * What a mark would have cost, in sentences. A `cost` above 0 means that the bettor got too much, and below 0 too
 * little.
 */
export function costOf({ facts }: Pick<Mark, 'facts'>): Phrase[] {
  const sentence = (name: string, more: Facts = {}): Phrase => ({ key: `paiGow.cost.${name}`, facts: more });
  const sided = (sum: number): Facts => ({ case: sum > 0 ? 'over' : 'short', sum: Math.abs(sum) });
  if (typeof facts.cost === 'number' && facts.cost !== 0) {
    return [sentence(facts.place === DEALER ? 'houseSum' : 'sum', sided(facts.cost))];
  }
  if (typeof facts.atStake === 'number') return [sentence('atStake', { sum: facts.atStake })];
  const places = listOf(facts.changedPlaces);
  if (!places) return [];
  // A foul has to be set again whatever it would have won, so it never costs nothing.
  if (places.length === 0) return facts.case === 'foul' ? [] : [sentence('unchanged')];
  return places.map((place, i) =>
    sentence(place === DEALER ? 'houseChanged' : 'changed', {
      place,
      from: listOf(facts.changedFrom)?.[i] ?? '',
      to: listOf(facts.changedTo)?.[i] ?? '',
      ...sided(Number(listOf(facts.changedBy)?.[i])),
    }),
  );
}
