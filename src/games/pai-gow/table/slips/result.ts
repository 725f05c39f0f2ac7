import type { Facts } from '../../../../engine/phrase';
import { centre, shift, type Box } from '../../../../felt/geometry';
import type { Sprite } from '../../../../felt/picture';
import type { Showing } from '../../../../felt/showing';
import { settingIn } from '../../procedure/setting-in-facts';
import { DEALER } from '../../procedure/state';
import type { Card } from '../../rules/cards';
import { compare } from '../../rules/compare-hands';
import type { Setting } from '../../rules/hand-setting';
import { hasCasinoCards } from '../layout/casino-cards';
import { highBox, lowBox } from '../layout/positions';
import { handInMiddle, placeOnShow } from '../things/showdown';
import type { TableView } from '../view';
import { decidingCards } from './deciding-cards';
import { boxOf, ringRound, tag, without, words, type Tone } from './figures';

/** From the middle of a row of large cards to a tag on its edge. */
const EDGE = 68;

/** One thing to see: some cards, each with its light, and what they show. */
interface Finding {
  readonly lit: ReadonlyMap<Card, Tone>;
  readonly label: Sprite;
}

function lighting(...groups: readonly (readonly [readonly Card[], Tone])[]): Map<Card, Tone> {
  return new Map(groups.flatMap(([cards, tone]) => cards.map((card) => [card, tone] as const)));
}

function findingsOf({ state, layout }: TableView, facts: Facts, player: Setting, bank: Setting): Finding[] {
  const { wheel, variant } = state.house;
  const boxes = { high: highBox(layout), low: lowBox(layout) };
  const above = (box: Box, id: string, text: string, tone: Tone): Sprite =>
    tag(layout, id, text, { x: centre(box).x, y: layout.row.y - EDGE }, tone);
  const below = (box: Box, id: string, text: string): Sprite =>
    tag(layout, id, text, shift(centre(box), 0, EDGE), 'right');

  if (facts.reason === variant) {
    const dealers = facts.place === DEALER ? player : bank;
    // With a player banking, the house's cards are gone by the time that the seats are settled.
    const cards =
      state.bank && facts.place !== DEALER ? [] : [...(variant === 'nine-high' ? [] : dealers.high), ...dealers.low];
    return [
      {
        lit: lighting([cards, 'right']),
        label: below(variant === 'nine-high' ? boxes.low : boxes.high, 'all', words('pushesAll', { case: variant })),
      },
    ];
  }
  if (facts.reason === 'four-three')
    return [
      {
        lit: lighting([[...player.high, ...player.low], 'wrong']),
        label: above(boxes.high, 'foul', words('fourThree'), 'wrong'),
      },
    ];
  const comparison = compare(player, bank, wheel);
  if (comparison.foul) {
    const cards = [...decidingCards(player.low, player.high, wheel), ...decidingCards(player.high, player.low, wheel)];
    return [{ lit: lighting([cards, 'wrong']), label: above(boxes.high, 'foul', words('foul'), 'wrong') }];
  }
  // The house's hand stays in front of the dealer while it is compared with the banker's.
  const houseBets = facts.place === DEALER;
  return (['high', 'low'] as const).map((half) => {
    const playerWins = comparison[half] === 'win';
    const [winner, loser] = playerWins ? [player[half], bank[half]] : [bank[half], player[half]];
    const who = playerWins ? (houseBets ? 'dealer' : 'player') : state.bank ? 'banker' : 'dealer';
    const text = words(comparison[half] === 'copy' ? 'copy' : 'wins', { case: who });
    return {
      lit: lighting([decidingCards(winner, loser, wheel), 'right'], [decidingCards(loser, winner, wheel), 'wrong']),
      label: playerWins === houseBets ? below(boxes[half], half, text) : above(boxes[half], half, text, 'right'),
    };
  });
}

/** To explain a result, the floor brings a hand that lies at its seat to the middle. */
function sideBySide(view: TableView, table: readonly Sprite[]): readonly Sprite[] {
  const place = placeOnShow(view);
  const hand = place === null ? null : view.state.places[place]?.hand;
  if (place === null || !hand?.setting || !hasCasinoCards(view.state)) return table;
  const { sprites } = handInMiddle(view, place, hand);
  return table.map((sprite) => sprites.find(({ id }) => id === sprite.id) ?? sprite);
}

/** The cards that decide High light up, then those that decide Low, and then the result is named. */
export function showResult(view: TableView, table: readonly Sprite[], facts: Facts): Showing | undefined {
  const { layout } = view;
  const [player, bank] = [settingIn(facts, 'player'), settingIn(facts, 'bank')];
  if (bank.high.length === 0 || facts.case === 'side') return undefined;
  const findings = findingsOf(view, facts, player, bank);
  const cards = new Map([player.high, player.low, bank.high, bank.low].flat().map((card) => [`card-${card}`, card]));
  const felt = without(sideBySide(view, table), /^(whose-.*|title.*|joker-note|(lit|name)-.*)$/);
  const found = (count: number): Sprite[] => {
    const shown = findings.slice(0, count);
    const lit = new Map(shown.flatMap((finding) => [...finding.lit]));
    return [
      ...felt.flatMap((sprite) => {
        const card = cards.get(sprite.id);
        if (card === undefined) return sprite;
        const tone = lit.get(card);
        return tone ? [sprite, ringRound(sprite, tone)] : { ...sprite, alpha: 0.6 };
      }),
      ...shown.map(({ label }) => label),
    ];
  };
  const [high, low] = [highBox(layout), lowBox(layout)];
  // It lies across the foot of the upper cards, where it hides no rank.
  const foot = { x: centre(high).x, y: layout.row.y + 40 };
  const verdict = tag(layout, 'result', words('result', { case: String(facts.due) }), foot, 'plain', 23);
  const hands = {
    ...high,
    y: layout.row.y - high.height / 2,
    width: low.x + low.width - high.x,
    height: layout.dealer.y - layout.row.y + high.height,
  };
  return {
    beats: [...findings.map((_, index) => found(index + 1)), [...found(findings.length), verdict]],
    beatMs: 1300,
    boxes: [hands, boxOf(verdict), ...findings.map(({ label }) => boxOf(label))],
  };
}
