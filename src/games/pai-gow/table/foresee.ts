import { pileArt } from '../../../felt/art/card';
import { tagArt } from '../../../felt/art/controls';
import type { Art } from '../../../felt/picture';
import { DEALER } from '../procedure/state';
import { HAND_SIZE } from '../rules/cards';
import { lightOn, lightOnPlace } from './gestures/targets';
import { CARD, holderBox } from './layout/spots';
import { closeUp } from './things/close-up';
import { cup } from './things/cup';
import { word, type TableView } from './view';

/** The moves that most rounds name above a finger. */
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
];

/** What the lid is hiding. It is the costliest piece to paint. */
function hiddenDice(view: TableView): Art[] {
  const { state } = view;
  if (state.cup.at !== 'felt' || !state.cup.covered || state.delivered > 0) return [];
  const open = { ...view, state: { ...state, cup: { ...state.cup, covered: false } } };
  return [closeUp(open), cup(open)].flatMap(({ sprites }) => sprites.map(({ art }) => art));
}

/** A table that has just been laid foresees what any round needs. */
export function foresee(view: TableView): Art[] {
  const { layout, move } = view;
  if (move) return hiddenDice(view);
  const lights = [
    lightOnPlace(layout, DEALER),
    lightOnPlace(layout, 1),
    lightOn(holderBox(layout)),
    lightOn(layout.rack),
  ];
  return [
    ...TAGS.map((id) => tagArt(word(`move.${id}`))),
    ...Array.from({ length: HAND_SIZE }, (_, index) => pileArt(index + 1, CARD.row)),
    ...lights.map(({ art }) => art),
  ];
}
