import { perfectAction } from '../../../../engine/round';
import { pileArt } from '../../../../felt/art/card';
import { tagArt } from '../../../../felt/art/controls';
import type { Art } from '../../../../felt/picture';
import { paiGow } from '../../procedure/phases';
import { DEALER } from '../../procedure/state';
import { DECK } from '../../rules/cards';
import { readDraft } from '../draft';
import { lightOn, lightOnPlace } from '../gestures/drop-targets';
import { CARD, holderBox } from '../layout/positions';
import { word, type TableView } from '../view';
import { compose } from './compose';

/** The moves whose labels most rounds show above the finger. */
const TAGS = [
  'riffle',
  'strip',
  'cut',
  'spread',
  'discard',
  'push',
  'turn',
  'lift-lid',
  'cover',
  'deliver',
  'collect',
  'open',
  'take',
  'gather',
] as const;

const LOOK_AHEAD = 2;

/** The art of the table as the next right moves would leave it, such as the dice under the lid. */
function upcomingArt(view: TableView): Art[] {
  const pieces: Art[] = [];
  let { state, draft } = view;
  for (let step = 0; step < LOOK_AHEAD; step++) {
    const move = perfectAction(paiGow, state);
    // There is no spare time during a sweep, and it needs no new art.
    if (!move || (move.type === 'deal' && view.move?.type === 'deal')) break;
    state = paiGow.step(state, move);
    draft = readDraft(draft, state);
    pieces.push(...compose({ ...view, state, move, draft }).sprites.map(({ art }) => art));
  }
  return pieces;
}

/** The art to paint ahead of time. Before the first move, this includes the art that every round needs. */
export function preloadArt(view: TableView): Art[] {
  const { layout, move } = view;
  if (move) return upcomingArt(view);
  const lights = [
    lightOnPlace(layout, DEALER),
    lightOnPlace(layout, 1),
    lightOn(holderBox(layout)),
    lightOn(layout.rack),
  ];
  return [
    ...upcomingArt(view),
    ...TAGS.map((id) => tagArt(word(`move.${id}`))),
    ...DECK.map((_, index) => pileArt(index + 1, CARD.row)),
    ...lights.map(({ art }) => art),
  ];
}
