import { pileArt } from '../../../../felt/art/card';
import { tagArt } from '../../../../felt/art/controls';
import type { Art } from '../../../../felt/picture';
import { DEALER } from '../../procedure/state';
import { DECK } from '../../rules/cards';
import { lightOn, lightOnPlace } from '../gestures/drop-targets';
import { CARD, holderBox } from '../layout/positions';
import { word, type TableView } from '../view';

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

export function preloadArt({ layout }: TableView): Art[] {
  const lights = [
    lightOnPlace(layout, DEALER),
    lightOnPlace(layout, 1),
    lightOn(holderBox(layout)),
    lightOn(layout.rack),
  ];
  return [
    ...TAGS.map((id) => tagArt(word(`move.${id}`))),
    ...DECK.map((_, index) => pileArt(index + 1, CARD.row)),
    ...lights.map(({ art }) => art),
  ];
}
