import type { BoBingMove } from '../../../src/games/bo-bing/procedure/phases';
import { prizesLeft, type BoBingState } from '../../../src/games/bo-bing/procedure/state';
import { NAMES } from '../../../src/games/bo-bing/rules/throws';
import { OMIT, type Habit } from './simulate';

type Act = Habit<BoBingState, BoBingMove>['act'];

const routine = (name: string, act: Act) => ({ name, routine: true, act });
const rare = (name: string, act: Act) => ({ name, routine: false, act });

const next = ({ players }: BoBingState, player: number) => (player + 1) % players.length;
const misname = (call) => [{ type: 'call', call: call === 'nothing' ? 'yixiu' : 'nothing' }];
const prizeAfter =
  (call: string): Act =>
  ({ duty, state }) =>
    duty === 'pass' &&
    state.turn > 0 &&
    state.bowl.called === call &&
    prizesLeft(state).length > 0 && [{ type: 'award', prize: prizesLeft(state)[0], player: state.bowl.player }];

// prettier-ignore
export const BO_BING_HABITS = [
  routine('passes the dice to the wrong player', ({ duty, due, state }) => duty === 'pass' && [{ ...due, player: next(state, due.player) }]),
  routine('names the throw wrong', ({ duty, due }) => duty === 'call-throw' && NAMES.includes(due.call) && misname(due.call)),
  ...NAMES.map((name) => rare(`names ${name} wrong`, ({ duty, due }) => duty === 'call-throw' && due.call === name && misname(name))),
  rare('misses a die out of the bowl', ({ duty, due }) => duty === 'call-throw' && due.call === 'void' && misname('void')),
  routine('gives the prize to the wrong player', ({ duty, due, state }) => duty === 'award' && [{ ...due, player: next(state, due.player) }]),
  routine('forgets the prize', ({ duty }) => duty === 'award' && OMIT),
  rare('forgets an extra prize', ({ duty, facts }) => duty === 'award' && facts.case === 'extra' && OMIT),
  rare('gives a prize for nothing', prizeAfter('nothing')),
  rare('gives a prize for a void throw', prizeAfter('void')),
  rare('leaves the zhuangyuan with a beaten holder', ({ duty, facts, state }) => duty === 'challenge' && facts.case === 'moves' && [{ type: 'crown', player: state.holder }]),
  rare('gives the zhuangyuan to a lower throw', ({ duty, facts, state }) => duty === 'challenge' && facts.case === 'stays' && state.bowl.player !== state.holder && [{ type: 'crown', player: state.bowl.player }]),
  routine('ends the game with a prize left', ({ duty, state }) => duty === 'pass' && prizesLeft(state).length === 1 && [{ type: 'end' }]),
  routine('plays on after the end', ({ duty, state }) => duty === 'end' && [{ type: 'pass', player: next(state, state.bowl.player) }]),
] as Habit[];
