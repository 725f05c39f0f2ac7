import type { Advice } from '../../../engine/game';
import type { Question } from '../../../engine/worksheet';
import type { PaiGowMove } from '../procedure/phases';
import { tableOf } from '../procedure/side-bet-settings';
import { DEALER, type PaiGowState } from '../procedure/state';
import type { Setting } from '../rules/hand-setting';
import { arrange } from '../rules/ranking';
import { readsDealer, readsPlayer } from '../rules/side-bet';

type Hands = { readonly settings: readonly (Setting & { readonly whose: 'dealer' | 'player' })[] };

/** A worksheet's question on a listed bet. It shows each hand that the bet reads, as it is set. */
export function sideBetQuestion(
  { house, plan }: PaiGowState,
  { facts = {} }: Advice,
  move: PaiGowMove,
): Question<Hands> {
  const table = tableOf(house, facts.wager);
  const hand = (whose: 'dealer' | 'player', place: number): Hands['settings'] => {
    const { high = [], low = [] } = plan.settings[place] ?? {};
    return [{ whose, high: arrange(high, house.wheel), low: arrange(low, house.wheel) }];
  };
  const settings = [
    ...(table && readsPlayer(table) ? hand('player', Number(facts.place)) : []),
    ...(table && readsDealer(table) ? hand('dealer', DEALER) : []),
  ];
  return {
    ask: { key: 'paiGow.side.sheet.ask', facts },
    shown: { settings },
    blanks: [{ key: 'paiGow.sheet.answer' }],
    answer: [{ key: `paiGow.side.sheet.answer.${move.type}`, facts }],
    reasons: [{ key: `paiGow.side.verdict.${String(facts.reason)}`, facts }],
  };
}
