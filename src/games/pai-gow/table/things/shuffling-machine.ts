import { backArt, pileArt } from '../../../../felt/art/card';
import { plateArt } from '../../../../felt/art/controls';
import { boxAt, QUARTER_TURN, shift, type Point } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { EMPTY_LAYER, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { PaiGowMove } from '../../procedure/phases';
import { DEALER, SEATS } from '../../procedure/state';
import { BUTTON, DISPLAY, HOPPER, lampArt, MACHINE, machineArt, TRAY } from '../art/machine';
import { toPlace } from '../gestures/drop-targets';
import { CARD } from '../layout/positions';
import { moveItem, moveItems, word, type TableView } from '../view';

export function machine(view: TableView): Layer {
  const { state, layout } = view;
  if (state.scenario.shuffle !== 'machine') return EMPTY_LAYER;
  const { number, packet, count, jammed } = state.machine;
  const loaded = state.deck.at === 'machine';
  const at = (part: Point): Point => shift(layout.machine, part.x, part.y);
  const sprites: Sprite[] = [
    { id: 'machine', art: machineArt(loaded, number, word('print.start')), depth: DEPTH.chips, ...layout.machine },
  ];
  sprites.push({ id: 'lamp', art: lampArt(jammed), depth: DEPTH.chips + 2, ...at({ x: 50, y: -MACHINE.height / 2 }) });
  if (count !== null) {
    const art = plateArt(word('print.count', { cards: count }), 16, '#ff9f80');
    sprites.push({ id: 'machine-count', art, depth: DEPTH.chips + 2, ...at({ x: -16, y: -MACHINE.height / 2 }) });
  }
  if (jammed) {
    const stuck = { ...at({ x: -6, y: TRAY.y - 4 }), angle: 1.05, scaleY: 0.8 };
    sprites.push({ id: 'stuck', art: backArt(CARD.row), depth: DEPTH.cards, ...stuck });
  }
  const things: Interactive[] = [
    {
      id: 'machine',
      label: word('thing.machine', { case: jammed ? 'jammed' : loaded ? 'loaded' : 'empty', cards: count ?? 0 }),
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
