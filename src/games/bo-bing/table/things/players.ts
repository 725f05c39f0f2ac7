import { bustArt, lookOf, type Look } from '../../../../felt/art/person';
import { distance, pointBetween, QUARTER_TURN } from '../../../../felt/geometry';
import { combine, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import type { BoBingMove } from '../../procedure/phases';
import type { BoBingState, Player } from '../../procedure/state';
import { PRIZES } from '../../rules/throws';
import { stoolArt } from '../art/furniture';
import { cardArt, pointerArt, throwerArt, type CardFace } from '../art/player-card';
import { besideCard, BOWL_RADIUS, cardBox, seatAt } from '../layout';
import { recordedZhuangyuans } from '../selectors';
import { nameOf, sentences, word, type TableView } from '../view';

type PlayerMove = Extract<BoBingMove, { player: number }>;

const ELDEST: Look = { coat: '#7d6a4a', skin: '#e4b78b', hair: '#f1efea' };

function faceOf(state: BoBingState, player: Player, at: number): CardFace {
  const candidates = [
    // Once play has begun, the room on the card is needed for what still matters.
    at === state.eldest && state.first === null && 'eldest',
    at === state.first && 'first',
    player.wentOut && !player.forfeited && 'wentOut',
  ] as const;
  const tags = candidates.filter((tag) => tag !== false);
  return {
    number: at + 1,
    absence: player.forfeited ? word('print.forfeited') : player.seated ? null : word('print.emptySeat'),
    tags: tags.map((tag) => ({ text: word(`print.${tag}`), warning: tag === 'wentOut' })),
    empties: player.empties,
    prizes: PRIZES.map((prize) => state.wins.filter((win) => win.player === at && win.prize === prize).length),
    zhuangyuans: recordedZhuangyuans(state).flatMap((entry) => (entry.player === at ? [entry.faces] : [])),
    throwOff: player.throwOff,
  };
}

function describe(state: BoBingState, player: Player, at: number, face: CardFace): string {
  const name = word('player.name', { player: at + 1 });
  // Laps still begin at the seat of a first player who has forfeited.
  const first = at === state.first && word('player.first');
  if (face.absence !== null)
    return sentences(name, word(player.forfeited ? 'player.forfeited' : 'player.emptySeat'), first);
  const prizes = PRIZES.flatMap((prize, i) =>
    face.prizes[i] ? [word('player.prize', { name: nameOf(prize), number: face.prizes[i] })] : [],
  );
  return sentences(
    name,
    at === state.eldest && word('player.eldest'),
    first,
    at === state.bowl?.player && word('player.thrower'),
    at === state.holder && word('player.holder'),
    player.wentOut && word('player.wentOut'),
    player.empties > 0 && word('player.empties', { number: player.empties }),
    player.throwOff !== null && word('player.throwOff', { faces: player.throwOff }),
    ...face.zhuangyuans.map((faces) => word('player.zhuangyuan', { faces })),
    prizes.length > 0 && word('player.prizes', { prizes }),
  );
}

/** Every move, due or not, so that the menu gives nothing away. */
function movesFor(view: TableView, player: number): MenuItem[] {
  const moves: PlayerMove[] = [
    { type: 'pass', player },
    { type: 'crown', player },
    ...PRIZES.map((prize): PlayerMove => ({ type: 'award', prize, player })),
    { type: 'forfeit', player },
    { type: 'gift', player },
    { type: 'register', player },
  ];
  return moves.map((move) => ({
    id: move.type === 'award' ? `award-${move.prize}` : move.type,
    label: word(`move.${move.type}`, move.type === 'award' ? { prize: move.prize } : {}),
    run: () => view.send(move),
  }));
}

function seat(view: TableView, player: Player, at: number): Layer {
  const { layout, state } = view;
  const seats = state.players.length;
  const place = seatAt(layout, at, seats);
  const face = faceOf(state, player, at);
  const outwards = Math.atan2(place.y - layout.bowl.y, place.x - layout.bowl.x);
  const art = face.absence === null ? bustArt(at === state.eldest ? ELDEST : lookOf(at)) : stoolArt;
  const pose = { angle: outwards + QUARTER_TURN, scaleX: 0.86, scaleY: 0.86, ...besideCard(layout, at, seats, 1, 19) };
  // The id includes the number of seats, so that sprites do not glide round the table when a game of another size
  // starts.
  const id = `${at}-of-${seats}`;
  const sprites: Sprite[] = [
    { id: `player-${id}`, art, depth: DEPTH.chips, instant: true, ...pose },
    { id: `card-${id}`, art: cardArt(face), depth: DEPTH.cards, instant: true, ...place },
  ];
  if (at === state.bowl?.player && state.phase !== 'ended') {
    const rim = pointBetween(layout.bowl, place, (BOWL_RADIUS + 8) / distance(layout.bowl, place));
    sprites.push(
      { id: `thrower-${id}`, art: throwerArt, depth: DEPTH.cards - 1, ...place },
      { id: `pointer-${id}`, art: pointerArt, depth: DEPTH.cards, angle: outwards, ...rim },
    );
  }
  const label = describe(state, player, at, face);
  return { sprites, things: [{ id: `player-${at}`, label, box: cardBox(layout, at, seats), tap: movesFor(view, at) }] };
}

export function players(view: TableView): Layer {
  return combine(view.state.players.map((player, at) => seat(view, player, at)));
}
