import { backArt, pileArt } from '../../../../felt/art/card';
import { plateArt } from '../../../../felt/art/controls';
import { boxAt, QUARTER_TURN, shift, type Point } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { EMPTY_LAYER, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { dealsPackets, methodOf } from '../../procedure/method';
import type { PaiGowMove } from '../../procedure/phases';
import { DECK_SIZE } from '../../procedure/start';
import { DEALER, SEATS, type PaiGowState } from '../../procedure/state';
import { withBack } from '../art/backs';
import { BUTTON, DISPLAY, HOPPER, lampArt, MACHINE, machineArt, TRAY } from '../art/machine';
import { toPlace } from '../gestures/drop-targets';
import { CARD } from '../layout/positions';
import { backsOf, IN_MACHINE } from '../two-decks';
import { moveItem, moveItems, word, type TableView } from '../view';

/** The lamp and the count of cards, along a machine's top edge. */
export function machineSignals({ machine: { jammed, count } }: PaiGowState, top: Point): Sprite[] {
  const lamp = { id: 'lamp', art: lampArt(jammed), depth: DEPTH.chips + 2, ...shift(top, 50, 0) };
  if (count === null) return [lamp];
  const art = plateArt(word('print.count', { cards: count }), 16, '#ff9f80');
  return [lamp, { id: 'machine-count', art, depth: DEPTH.chips + 2, ...shift(top, -16, 0) }];
}

export function machineLabel({ machine: { jammed, count }, deck }: PaiGowState): string {
  return word('thing.machine', {
    case: jammed ? 'jammed' : deck.at === 'machine' ? 'loaded' : 'empty',
    cards: count ?? 0,
  });
}

export function machine(view: TableView): Layer {
  const { state, layout } = view;
  if (!dealsPackets(state)) return EMPTY_LAYER;
  const { number, packet, count, jammed } = state.machine;
  const { twoDecks } = methodOf(state);
  const { used, fresh } = backsOf(state);
  const loaded = (twoDecks ? count !== null : state.deck.at === 'machine') ? used : null;
  const at = (part: Point): Point => shift(layout.machine, part.x, part.y);
  const sprites: Sprite[] = [
    { id: 'machine', art: machineArt(loaded, number, word('print.start')), depth: DEPTH.chips, ...layout.machine },
    ...machineSignals(state, at({ x: 0, y: -MACHINE.height / 2 })),
  ];
  if (twoDecks && number === null) {
    const art = withBack(pileArt(DECK_SIZE, CARD.row), fresh);
    sprites.push({ id: IN_MACHINE, art, depth: DEPTH.cards, angle: QUARTER_TURN, ...at(TRAY) });
  }
  if (jammed) {
    const stuck = { ...at({ x: -6, y: TRAY.y - 4 }), angle: 1.05, scaleY: 0.8 };
    sprites.push({ id: 'stuck', art: backArt(CARD.row), depth: DEPTH.cards, ...stuck });
  }
  const things: Interactive[] = [
    {
      id: 'machine',
      label: machineLabel(state),
      title: word('thing.machine'),
      box: boxAt(at(HOPPER), MACHINE.width, 52),
      tap: (['load', 'press', 'spread', 'discard'] as const).map((type) => moveItem(view, { type })),
    },
    { id: 'button', label: word('thing.button'), box: boxAt(at(BUTTON), 60), tap: () => view.send({ type: 'press' }) },
    {
      id: 'display',
      label: word('thing.display', number === null ? { case: 'dark' } : { number }),
      box: boxAt(at(DISPLAY), 60),
      tap: view.openKeypad,
    },
  ];
  if (packet) {
    const deliver = (place: number): PaiGowMove => ({ type: 'deliver-packet', place });
    sprites.push({
      id: `packet-${state.delivered}`,
      group: 'packet',
      art: pileArt(7, CARD.row),
      depth: DEPTH.cards,
      angle: QUARTER_TURN,
      from: { y: at(TRAY).y - 30, alpha: 0 },
      ...at(TRAY),
    });
    things.push({
      id: 'packet',
      label: word('thing.packet'),
      box: boxAt(at(TRAY), MACHINE.width, 90),
      tap: moveItems(view, 'place', [DEALER, ...SEATS], deliver),
      drag: (from) => carry('packet', from, ({ to }) => toPlace(view, to, deliver)),
    });
  }
  return { sprites, things };
}
