import { shuffled, stream } from '../../../../engine/random';
import { plateArt } from '../../../../felt/art/controls';
import { GOLD } from '../../../../felt/art/pen';
import { boxAt, FULL_TURN, shift, type Point } from '../../../../felt/geometry';
import type { Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { BoBingState } from '../../procedure/state';
import { dieArt, pouchArt } from '../art/dice';
import { bowlArt } from '../art/furniture';
import { handToPlayer } from '../gestures/hand-to-player';
import { BOWL_RADIUS, seatAt } from '../layout';
import { nameOf, sentences, word, type TableView } from '../view';

const RING = 80;
const FEW_RING = 52;
const OUTSIDE = BOWL_RADIUS + 46;

/** The dice as they lie. One that has left the bowl lies on the side away from the zhuangyuan. */
export function diceSprites({ layout, state }: TableView): Sprite[] {
  const { bowl, holder, players, phase } = state;
  if (!bowl || phase === 'ended') return [];
  const random = stream('rest', bowl.scatter);
  const many = bowl.faces.length > 3;
  const turn = random() * FULL_TURN;
  const ringed = many ? 5 : bowl.faces.length;
  const ring = Array.from({ length: ringed }, (_, i): Point => {
    const angle = turn + (i / ringed) * FULL_TURN + (random() - 0.5) * 0.14;
    return { x: Math.cos(angle) * (many ? RING : FEW_RING), y: Math.sin(angle) * (many ? RING : FEW_RING) };
  });
  const places = shuffled(random, many ? [...ring, { x: 0, y: 0 }] : ring);
  const holderSide = holder === null ? random() - 0.5 : seatAt(layout, holder, players.length).x - layout.bowl.x;
  const outside = { x: holderSide > 0 ? -OUTSIDE : OUTSIDE, y: (random() - 0.5) * 30 };
  return bowl.faces.map((face, i) => {
    const { x, y } = (bowl.dieOut && i === bowl.faces.length - 1 ? undefined : places[i]) ?? outside;
    const pose = { angle: (random() - 0.5) * 1.1, ...shift(layout.bowl, x, y) };
    return { id: `die-${i}`, art: dieArt(face), depth: DEPTH.props + 2, group: 'dice', ...pose };
  });
}

function describe({ bowl }: BoBingState): string {
  if (!bowl) return word('thing.bowlUnused');
  const { faces, dieOut, called } = bowl;
  const facts = { player: bowl.player + 1, faces: dieOut ? faces.slice(0, -1) : faces };
  return sentences(
    word(faces.length === 0 ? 'thing.bowlEmpty' : 'thing.bowl', facts),
    dieOut && word('thing.onCloth', { face: faces.at(-1) ?? 0 }),
    called && word('thing.called', { name: nameOf(called) }),
  );
}

/** The bowl and its dice, which are cleared away when the game has ended. */
export function bowl(view: TableView): Layer {
  const { layout, state } = view;
  const dish: Sprite = { id: 'bowl', art: bowlArt, depth: DEPTH.chips, ...layout.bowl };
  if (state.phase === 'ended') return { sprites: [dish], things: [] };
  const dice = diceSprites(view);
  const sprites = [dish, ...dice];
  if (dice.length === 0) {
    sprites.push({ id: 'pouch', art: pouchArt(word('print.dice')), depth: DEPTH.props, group: 'dice', ...layout.bowl });
  }
  const called = state.phase === 'throw-off' ? 'throw-off' : state.bowl?.called;
  if (called) {
    const art = plateArt(nameOf(called), 19, GOLD);
    sprites.push({
      id: 'called',
      art,
      depth: DEPTH.props + 3,
      instant: true,
      ...shift(layout.bowl, 0, BOWL_RADIUS - 10),
    });
  }
  const box = boxAt(layout.bowl, BOWL_RADIUS * 1.8);
  const handling = handToPlayer(view, 'dice', box, (player) => ({ type: 'pass', player }));
  const label = sentences(describe(state), state.phase === 'throw-off' && word('thing.throwingOff'));
  return { sprites, things: [{ id: 'bowl', label, ...handling }] };
}
