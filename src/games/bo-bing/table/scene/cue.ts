import { pointBetween, shift } from '../../../../felt/geometry';
import { DEPTH, poseOf, type Effect } from '../../../../felt/picture';
import type { Sound } from '../../../../felt/sound/recipes';
import type { Cue } from '../../../../felt/table-definition';
import type { BoBingMove, MoveOf } from '../../procedure/phases';
import type { BoBingState } from '../../procedure/state';
import { cakeArt } from '../art/cakes';
import { seatAt } from '../layout';
import { diceSprites } from '../things/bowl';
import { gong } from '../things/gong';
import { prizeAt } from '../things/prize-trays';
import type { TableView } from '../view';

const SILENCE: Cue = { sounds: [], effects: [] };
const TUMBLE_MS = 560;

const SOUND_OF: Readonly<Record<BoBingMove['type'], Sound | null>> = {
  wait: null,
  pass: 'porcelain',
  call: 'chip',
  award: 'slide',
  crown: 'lid',
  forfeit: 'knock',
  end: 'gong',
  gift: 'slide',
  register: 'flip',
};

/** The dice drop from the thrower's side, run up the far wall of the bowl, and spin to rest. */
function tumbling(view: TableView, player: number): Effect[] {
  const { layout, state } = view;
  const hand = pointBetween(layout.bowl, seatAt(layout, player, state.players.length), 0.7);
  return diceSprites(view).map((sprite, i) => {
    const rest = poseOf(sprite);
    const spin = (i % 2 === 0 ? 1 : -1) * (5 + i);
    const wall = (beat: number, reach: number): typeof hand =>
      shift(layout.bowl, Math.cos(i * 1.05 + beat) * reach, Math.sin(i * 1.05 + beat) * reach);
    const path = [
      hand,
      wall(0, 30),
      wall(0.9, 88),
      pointBetween(wall(1.8, 70), rest, 0.5),
      pointBetween(wall(2.7, 70), rest, 0.9),
      rest,
    ];
    const frames = path.map(({ x, y }, beat) => {
      const left = (1 - beat / (path.length - 1)) ** 2;
      const size = 1 + left * (beat % 2 === 0 ? 0.4 : -0.1);
      return { x, y, angle: rest.angle + spin * left, scaleX: size, scaleY: size };
    });
    return { sprite, frames, duration: TUMBLE_MS - i * 22, hides: sprite.id };
  });
}

function prizeTaken({ layout, state, options }: TableView, { prize, player }: MoveOf<'award'>): Effect {
  const seat = seatAt(layout, player, state.players.length);
  const sprite = { id: 'prize-taken', art: cakeArt(prize), depth: DEPTH.carried, ...seat };
  // The trainee has already dragged the prize there, except in Watch.
  const journey = options.interactive ? [] : [prizeAt(layout, prize)];
  return { sprite, frames: [...journey, {}, { scaleX: 0.4, scaleY: 0.4, alpha: 0 }], duration: 420 };
}

function ringing(view: TableView): Effect[] {
  const frames = [1, 1.12, 0.95, 1.06, 0.98, 1].map((size) => ({ scaleX: size, scaleY: size }));
  return gong(view).sprites.map((sprite) => ({ sprite, frames, duration: 600, hides: sprite.id }));
}

export function cue(view: TableView, before: BoBingState): Cue {
  const { move, state } = view;
  const sound = move && SOUND_OF[move.type];
  if (!sound || state.slips.some(({ then }) => then === 'stopped')) return SILENCE;
  const sounds = [sound];
  switch (move.type) {
    case 'pass': {
      const thrown = state.turn !== before.turn || state.phase !== before.phase;
      return thrown && state.bowl?.faces.length ? { sounds, effects: tumbling(view, move.player) } : SILENCE;
    }
    case 'award':
      return state.wins.length > before.wins.length ? { sounds, effects: [prizeTaken(view, move)] } : SILENCE;
    default:
      return { sounds, effects: move.type === 'end' ? ringing(view) : [] };
  }
}
