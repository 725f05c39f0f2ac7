import { pileArt } from '../../../../felt/art/card';
import { boxAt, centre, contains, shift, type Point } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { EMPTY_LAYER, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { methodOf } from '../../procedure/method';
import { DECK_SIZE } from '../../procedure/start';
import { withBack, type Back } from '../art/backs';
import { SHUFFLER, shufflerArt } from '../art/dealing-furniture';
import { STAND, standBox } from '../layout/dealing-furniture';
import { poolIsOut } from '../selectors';
import { backsOf, IN_MACHINE } from '../two-decks';
import { moveItem, word, type TableView } from '../view';
import { machineLabel, machineSignals } from './shuffling-machine';

const SMALL_CARD = 44;

function deckIn(name: string, back: Back, at: Point): Sprite {
  const art = withBack(pileArt(DECK_SIZE, SMALL_CARD), back);
  return { id: `${IN_MACHINE}-${name}`, group: name, art, depth: DEPTH.chips + 1, ...at };
}

/** A machine that only shuffles: a hopper, a button, and a tray for the shuffled deck. It gives way to the pool. */
export function shuffler(view: TableView): Layer {
  const { state, layout } = view;
  const { shuffler: present, twoDecks } = methodOf(state);
  if (!present || poolIsOut(state)) return EMPTY_LAYER;
  const box = standBox(layout);
  const at = (x: number, y = 4): Point => shift(centre(box), x, y);
  const { jammed } = state.machine;
  const stage = state.dealing.shuffler;
  const { used, fresh } = backsOf(state);
  const inHopper = twoDecks || jammed ? state.machine.count !== null : state.deck.at === 'machine' && !stage;
  const inTray = stage !== 'emptied' && (twoDecks || (stage === 'started' && !jammed));
  const sprites: Sprite[] = [
    { id: 'machine', art: shufflerArt(word('print.start')), depth: DEPTH.chips, ...centre(box) },
    ...machineSignals(state, at(0, -STAND.height / 2)),
    ...(inHopper ? [{ ...deckIn('used', used, at(SHUFFLER.hopper)), angle: jammed ? 0.45 : 0 }] : []),
    ...(inTray ? [deckIn('shuffled', fresh, at(SHUFFLER.tray))] : []),
  ];
  const unload = moveItem(view, { type: 'unload' });
  const part = (x: number): Interactive['box'] => boxAt(at(x, 0), 56, STAND.height);
  const things: Interactive[] = [
    {
      id: 'machine',
      label: machineLabel(state),
      title: word('thing.machine'),
      box: part(SHUFFLER.hopper),
      tap: [moveItem(view, { type: 'load' }), moveItem(view, { type: 'press' }), unload],
    },
    { id: 'button', label: word('thing.button'), box: part(SHUFFLER.button), tap: () => view.send({ type: 'press' }) },
  ];
  if (inTray) {
    things.push({
      id: 'shuffled',
      label: word('thing.shuffled', twoDecks ? { case: fresh } : {}),
      box: part(SHUFFLER.tray),
      tap: [unload],
      drag: (from) => carry('shuffled', from, ({ to }) => (contains(box, to, 16) ? undefined : unload)),
    });
  }
  return { sprites, things };
}
