import type { Effect, Pose, Sprite } from '../../../../felt/picture';
import type { Sound } from '../../../../felt/sound/recipes';
import type { Cue } from '../../../../felt/table-definition';
import type { SicBoMove } from '../../procedure/phases';
import type { SicBoState } from '../../procedure/state';
import { bellSprite } from '../things/bell';
import { lidSprite, shakerSprite } from '../things/dome';
import type { TableView } from '../view';

const SOUND_OF: Readonly<Record<SicBoMove['type'], Sound | null>> = {
  wait: null,
  call: null,
  cover: 'lid',
  'lift-lid': 'lid',
  clasp: 'click',
  press: 'rattle',
  bell: 'bell',
  refuse: 'slide',
  allow: 'slide',
  announce: 'click',
  key: 'chime',
  take: 'chips',
  pay: 'chips',
  finish: 'knock',
  point: 'chime',
  restack: 'chips',
  'in-action': null,
  'ask-convert': null,
};

function twitch(sprite: Sprite, frames: readonly Partial<Pose>[], duration: number): Effect {
  return { sprite, frames: [{}, ...frames, {}], duration, hides: sprite.id };
}

function effectsOf(view: TableView, move: SicBoMove): Effect[] {
  const { layout, state } = view;
  if (move.type === 'bell')
    return [
      twitch(
        bellSprite(layout),
        [0.14, -0.11, 0.07, -0.04].map((angle) => ({ angle })),
        420,
      ),
    ];
  if (move.type !== 'press') return [];
  const [lid, shaker] = [lidSprite(layout, true), shakerSprite(view)];
  const jolts = state.house.shaker === 'electric' ? 5 : 1;
  const jumps = Array.from({ length: jolts }, () => [{ y: lid.y - 3 }, { y: lid.y + 1 }]).flat();
  return [twitch(shaker, [{ y: shaker.y + 6 }], 180), twitch(lid, jumps, 100 + 90 * jolts)];
}

export function cue(view: TableView, before: SicBoState): Cue {
  const { move, state } = view;
  if (!move || state.slips.some(({ then }) => then === 'stopped')) return { sounds: [], effects: [] };
  const sounds: (Sound | null | false)[] = [
    SOUND_OF[move.type],
    move.type === 'press' && state.house.shaker === 'electric' && 'motor',
    state.betting === 'open' && before.betting !== 'open' && 'chime',
    state.bets.length > before.bets.length && 'chips',
  ];
  return { sounds: sounds.filter((sound) => typeof sound === 'string'), effects: effectsOf(view, move) };
}
