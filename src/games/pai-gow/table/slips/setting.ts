import type { Facts } from '../../../../engine/phrase';
import { centre, shift, type Box, type Point } from '../../../../felt/geometry';
import type { Sprite } from '../../../../felt/picture';
import type { Showing } from '../../../../felt/showing';
import { settingIn } from '../../procedure/setting-in-facts';
import type { Card } from '../../rules/cards';
import { faceUp } from '../art/cards';
import { CARD, cardIn, highBox, lowBox } from '../layout/positions';
import type { TableView } from '../view';
import { boxOf, ringRound, SHOWN, tag, without, words, type Tone } from './figures';

/** The cards lie as they were set. Those in the wrong hand light up, rise, and go to where the house way puts them. */
export function showSetting(
  { state, layout, options, draft }: TableView,
  table: readonly Sprite[],
  facts: Facts,
): Showing | undefined {
  const [high, low] = [highBox(layout), lowBox(layout)];
  const { high: didHigh, low: didLow } = settingIn(facts, 'did');
  const { high: dueHigh, low: dueLow } = settingIn(facts, 'due');
  if (didLow.length === 0 || dueLow.length === 0) return undefined;
  const movers = [...didLow, ...didHigh].filter((card) => didLow.includes(card) !== dueLow.includes(card));
  const ids = [...dueHigh, ...dueLow].map((card) => `card-${card}`);
  const felt = without(table, /^(set|sort|move-card|need-two|whose-in-front|(lit|name)-.*)$/).filter(
    ({ id }) => !ids.includes(id),
  );

  const lay = (half: readonly Card[], box: Box, tone: Tone, rise: number): Sprite[] =>
    half.flatMap((card, index) => {
      const moves = movers.includes(card);
      const at: Point = shift(cardIn(box, index, half.length), 0, moves ? -rise : 0);
      const sprite = { ...faceUp(state, card, CARD.large), back: undefined, depth: SHOWN + Number(moves), ...at };
      return moves ? [sprite, ringRound(sprite, tone)] : [sprite];
    });
  const title = (id: 'yourSetting' | 'houseWay', tone: Tone): Sprite =>
    tag(layout, 'title', words(id), shift(centre(high), 0, high.height / 2 + 14), tone);
  const done = (rise: number): Sprite[] => [
    ...felt,
    ...lay(didHigh, high, 'wrong', rise),
    ...lay(didLow, low, 'wrong', rise),
    title('yourSetting', 'wrong'),
  ];
  const due = (rise: number): Sprite[] => [
    ...felt,
    ...lay(dueHigh, high, 'right', rise),
    ...lay(dueLow, low, 'right', rise),
    title('houseWay', 'right'),
  ];
  const rise = 60;
  const beats = [done(0), done(0), done(rise), due(rise), due(0)];
  const boxes = [high, low].map((box) => ({ ...box, y: box.y - rise, height: box.height + rise + 32 }));
  if (!options.interactive) return { beats, beatMs: 700, boxes };

  // The trainee has to move the cards themselves, so they go back, and each says where it belongs until it is there.
  const misplaced = [...dueLow, ...dueHigh].filter((card) => draft.low.includes(card) !== dueLow.includes(card));
  const lights = misplaced.flatMap((card) => {
    const sprite = table.find(({ id }) => id === `card-${card}`);
    if (!sprite) return [];
    const toLow = dueLow.includes(card);
    const label = tag(layout, `to-${card}`, words(toLow ? 'toLow' : 'toHigh'), shift(sprite, 0, 50), 'right', 16);
    return [ringRound(sprite, 'right'), { ...label, group: sprite.group }];
  });
  return {
    beats: [...beats, due(0), due(0), [...table, ...lights]],
    beatMs: 700,
    boxes: [...boxes, ...lights.map(boxOf)],
  };
}
