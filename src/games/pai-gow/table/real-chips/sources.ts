import { chipSetOf, stackValue, type ChipStack } from '../../../../engine/chips';
import { brokenSprites, breakDownItems, readBreakDown } from '../../../../felt/chips/break-down';
import { leftIn, readTakeOne, takeOneItems } from '../../../../felt/chips/make-change';
import { boxAt, shift, type Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import type { Stroke } from '../../../../felt/gestures/stroke';
import { EMPTY_LAYER, lazyMenu, type Layer, type Menu } from '../../../../felt/interactive';
import type { Sprite } from '../../../../felt/picture';
import { t } from '../../../../i18n';
import { commissionSource, payStack, prepaidStack } from '../../procedure/chips';
import { DEALER } from '../../procedure/state';
import { toBox } from '../gestures/drop-targets';
import { prepaidAt, radiusOf, RADIUS } from '../layout/chip-spots';
import { stakeId, type Stake } from '../selectors';
import { labelledItem, placeName, type TableView } from '../view';
import { benchOf, sourceId } from './bench';
import { chipsArtOf, described, payFootOf, stackSprite } from './stacks';
import { handOverItems } from './tray';

// The stacks that commission comes from: a pay, the chips that a player has prepaid, and the banker's pool.

/** A stack as it stands, or broken down if the dealer is reading it. */
export function readableSprites(view: TableView, id: string, stack: ChipStack, foot: Point, radius: number): Sprite[] {
  if (stack.length === 0) return [];
  if (view.draft.working.broken !== id)
    return [{ ...stackSprite(id, chipsArtOf(view, stack, radius), foot), group: id }];
  return brokenSprites(id, stack, chipSetOf(view.state.house), foot, view.layout);
}

interface Source {
  /** What has not yet been taken from it. */
  readonly left: ChipStack;
  readonly items: Menu;
  readonly read: (stroke: Stroke) => Intent | undefined;
}

/** The ways to read a pay or the pool, and to take a commission from it. */
export function sourceAt(
  view: TableView,
  place: number,
  stack: ChipStack = commissionSource(view.state, place),
): Source {
  const [bench, id] = [benchOf(view), sourceId(view, place)];
  return {
    left: leftIn(bench, id, stack),
    items: lazyMenu(() => [
      ...handOverItems(view, { type: 'commission', place }),
      ...takeOneItems(bench, id, stack),
      ...breakDownItems(bench, id),
    ]),
    read: (stroke) => readTakeOne(bench, id, stack, stroke.to) ?? readBreakDown(bench, id, stroke),
  };
}

/** The chips paid beside a bet. Those of a seat's main bet can be handled, to take commission from them. */
export function paidChips(view: TableView, stake: Stake): Layer {
  const stack = payStack(view.state, stake.place, stake.bet);
  if (stack.length === 0) return EMPTY_LAYER;
  const [id, foot] = [`paid-${stakeId(stake)}`, payFootOf(view, stake, stack)];
  const source = stake.bet || stake.place === DEALER ? undefined : sourceAt(view, stake.place, stack);
  const sprites = readableSprites(view, id, source?.left ?? stack, foot, radiusOf(stake)).map((sprite) => ({
    ...sprite,
    from: 'sum',
  }));
  if (!source) return { sprites, things: [] };
  const label = t('paiGow.realChips.paid', { name: placeName(stake.place), chips: described(view, source.left) });
  const drag = (from: Point): ReturnType<typeof carry> => carry(id, from, source.read);
  const missed = (): string => t('paiGow.realChips.missed.paid');
  const box = boxAt(shift(foot, 0, -20), 50, 66);
  return { sprites, things: [{ id, label, title: placeName(stake.place), missed, box, tap: source.items, drag }] };
}

/** The commission that a player has put down beforehand. It is exact, so it goes to the rack whole. */
export function prepaidChips(view: TableView, place: number): Layer {
  const { state, layout } = view;
  const chips = state.chips ? prepaidStack(state, place) : [];
  if (chips.length === 0) return EMPTY_LAYER;
  const [id, foot] = [`prepaid-${place}`, prepaidAt(layout, place)];
  const move = { type: 'commission', place, sum: stackValue(chips), chips } as const;
  const take = labelledItem(view, move, t('paiGow.realChips.takePrepaid'));
  const read = ({ to }: Stroke): Intent | undefined => {
    const light = toBox(view, to, layout.rack, { type: 'take', place })?.light;
    return light && { ...take, light };
  };
  return {
    sprites: [{ ...stackSprite(id, chipsArtOf(view, chips, RADIUS.prepaid), foot), group: id }],
    things: [
      {
        id,
        label: t('paiGow.realChips.prepaid', { name: placeName(place), chips: described(view, chips) }),
        title: placeName(place),
        box: boxAt(shift(foot, 0, -6), 44),
        unclaimed: true,
        missed: () => t('paiGow.realChips.missed.prepaid'),
        tap: [take],
        drag: (from) => carry(id, from, read),
      },
    ],
  };
}
