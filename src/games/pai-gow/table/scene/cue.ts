import type { Effect } from '../../../../felt/picture';
import type { Sound } from '../../../../felt/sound/recipes';
import type { Cue } from '../../../../felt/table-definition';
import type { PaiGowMove } from '../../procedure/phases';
import { SEATS, type PaiGowState } from '../../procedure/state';
import { betsPlaced } from '../things/player-figure';
import { inDeckOf } from '../two-decks';
import type { TableView } from '../view';
import { bankerShaking, betChanging, cardDealt, commissionTaken, rattling, shuffling } from './effects';

/** Null is silence. A move that is not listed clicks. */
const SOUND_OF: Readonly<Partial<Record<PaiGowMove['type'], Sound | null>>> = {
  wait: null,
  call: null,
  'call-number': null,
  refuse: null,
  'refuse-bank': null,
  stop: null,
  'ask-wait': null,
  cut: 'flip',
  deal: 'card',
  spread: 'slide',
  discard: 'card',
  push: 'slide',
  turn: 'slide',
  square: 'slide',
  shake: 'rattle',
  'set-down': 'knock',
  'put-away': 'knock',
  'lift-lid': 'lid',
  cover: 'lid',
  load: 'motor',
  press: 'motor',
  'load-shoe': 'knock',
  unload: 'slide',
  search: 'slide',
  'remove-deck': 'card',
  deliver: 'slide',
  'deliver-packet': 'slide',
  collect: 'card',
  open: 'flip',
  set: 'slide',
  take: 'chips',
  tie: 'knock',
  pay: 'chips',
  commission: 'chips',
  gather: 'strip',
  'offer-cut': 'flip',
  'allow-bank': 'knock',
  'house-bet': 'chips',
  'hand-cup': 'rattle',
  'move-bank': 'slide',
  pool: 'chips',
  'clear-pool': 'chips',
  help: 'flip',
  count: 'slide',
  restack: 'chips',
  'in-action': null,
  envy: 'chip',
  'rack-sensor': 'chip',
  offer: 'slide',
};

function soundOf(move: PaiGowMove): Sound | null {
  if (move.type === 'shuffle') return move.move === 'riffle' ? 'riffle' : 'strip';
  const sound = SOUND_OF[move.type];
  return sound === undefined ? 'click' : sound;
}

function effectsOf(view: TableView, before: PaiGowState, move: PaiGowMove): Effect[] {
  const { deck, cup, rack } = view.state;
  const shuffled = deck.moves.length > before.deck.moves.length;
  switch (move.type) {
    case 'shuffle':
      return shuffled ? shuffling(view, move.move) : [];
    case 'cut':
    case 'offer-cut':
      return shuffled ? shuffling(view, 'cut') : [];
    case 'deal':
      return deck.strokes.length > before.deck.strokes.length ? cardDealt(view, move.slot) : [];
    case 'shake':
      return cup.shakes > before.cup.shakes ? rattling(view) : [];
    case 'hand-cup':
      return cup.at === 'banker' && before.cup.at !== 'banker' ? bankerShaking(view) : [];
    case 'commission':
      // Real chips that the finger has carried to the rack do not travel again.
      return rack > before.rack && !move.chips ? commissionTaken(view, move.place, move.sum) : [];
    default:
      return [];
  }
}

function betsChanged(view: TableView, before: PaiGowState): Effect[] {
  return SEATS.flatMap((place) => {
    const [was, now] = [before.places[place]?.player, view.state.places[place]?.player];
    const by = (now?.bet ?? 0) - (was?.bet ?? 0);
    if (by === 0 || was?.betting || now?.result) return [];
    return betChanging(view, (now ?? was)?.owner ?? place, place, by);
  });
}

export function cue(view: TableView, before: PaiGowState): Cue {
  const { move, state } = view;
  if (!move) return { sounds: [], effects: [] };
  const reaches = betsChanged(view, before);
  const betPlaced = SEATS.some(
    (place) => before.places[place]?.player?.betting && !state.places[place]?.player?.betting,
  );
  const own = state.slips.some(({ then }) => then === 'stopped') ? undefined : soundOf(move);
  const sounds: Sound[] = own ? [own] : [];
  if (betPlaced || reaches.length > 0) sounds.push('chips');
  const effects = effectsOf(view, before, move).map((each) => ({ ...each, sprite: inDeckOf(state, each.sprite) }));
  return { sounds, effects: [...effects, ...reaches, ...betsPlaced(view, before)] };
}
