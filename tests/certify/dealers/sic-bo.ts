import type { SicBoMove } from '../../../src/games/sic-bo/procedure/phases';
import type { SicBoState } from '../../../src/games/sic-bo/procedure/state';
import { beatenByTriple, MACAU_KINDS, spotOf, STANDARD_KINDS, wins } from '../../../src/games/sic-bo/rules/spots';
import { OMIT, type Habit } from './simulate';

type Act = Habit<SicBoState, SicBoMove>['act'];

const routine = (name: string, act: Act) => ({ name, routine: true, act });
const rare = (name: string, act: Act) => ({ name, routine: false, act });

const winner = ({ bets, dome }: SicBoState) => bets.find(({ spot }) => wins(spotOf(spot), dome.dice.faces))!;
const losersLeft = ({ bets, dome }: SicBoState) =>
  bets.filter(({ spot }) => !wins(spotOf(spot), dome.dice.faces)).length;
const isTriple = ({ dome }: SicBoState) => new Set(dome.dice.faces).size === 1;
const misread = ([first, ...rest]: readonly number[]) => [(first! % 6) + 1, ...rest];

// prettier-ignore
export const SIC_BO_HABITS = [
  routine('leaves a clasp open', ({ duty, due }) => duty === 'clasps' && due.side === 1 && OMIT),
  routine('shakes with the lid off', ({ duty }) => duty === 'cover' && [{ type: 'press' }]),
  routine('presses too little', ({ duty, state }) => duty === 'press' && state.dome.presses === 2 && OMIT),
  routine('opens the betting before the shake', ({ duty, due }) => duty === 'clasps' && due.side === 0 && [{ type: 'call', call: 'place-bets' }]),
  routine('lifts the lid before the betting', ({ duty }) => duty === 'open-betting' && [{ type: 'lift-lid' }]),
  routine('shakes again with bets down', ({ duty }) => duty === 'bell' && [{ type: 'press' }]),
  routine('rings no bell', ({ duty }) => duty === 'bell' && [{ type: 'call', call: 'opening' }]),
  rare('lets a bet over the limit stand', ({ duty }) => duty === 'over-limit' && OMIT),
  rare('lets a late bet stand', ({ duty }) => duty === 'late-bet' && OMIT),
  rare('answers a request wrong', ({ duty, due }) => duty === 'request' && [{ ...due, type: due.type === 'allow' ? 'refuse' : 'allow' }]),
  rare('covers an unpaid winner', ({ duty }) => duty === 'pay-old' && OMIT),
  rare('reads a bad throw', ({ duty, facts }) => duty === 'read-dice' && facts.case === 'bad' && [{ type: 'key', faces: [1, 2, 3] }]),
  routine('voids a good throw', ({ due }) => due.type === 'announce' && [{ type: 'call', call: 'void' }]),
  routine('announces the wrong total', ({ due }) => due.type === 'announce' && [{ ...due, total: due.total === 3 ? 4 : due.total - 1 }]),
  rare('announces a triple as Small or Big', ({ due, state }) => due.type === 'announce' && isTriple(state) && [{ ...due, size: due.total > 10 ? 'big' : 'small' }]),
  routine('keys the wrong dice', ({ due }) => due.type === 'key' && [{ ...due, faces: misread(due.faces) }]),
  routine('settles before keying', ({ due, state }) => due.type === 'key' && [{ type: 'take', spot: state.bets[0].spot }]),
  routine('takes a winner', ({ duty, state }) => duty === 'take' && losersLeft(state) === 1 && [{ type: 'take', spot: winner(state).spot }]),
  routine('pays a loser', ({ duty, due, facts }) => duty === 'take' && [{ type: 'pay', spot: due.spot, sum: facts.bet }]),
  rare('pays Small or Big on a triple', ({ duty, due, facts, state }) => duty === 'take' && beatenByTriple(spotOf(due.spot), state.dome.dice.faces) && [{ type: 'pay', spot: due.spot, sum: facts.bet }]),
  routine('pays before the last loser is taken', ({ duty, state }) => duty === 'take' && losersLeft(state) === 1 && OMIT),
  routine('leaves a winner unpaid', ({ duty, state }) => duty === 'pay' && state.bets.filter(({ paid }) => paid === 0).length === 1 && OMIT),
  routine('overpays', ({ duty, due, facts }) => duty === 'pay' && [{ ...due, sum: due.sum + facts.bet }]),
  ...[...STANDARD_KINDS, ...MACAU_KINDS].map((kind) => rare(`pays ${kind} at the wrong odds`, ({ duty, due, facts }) => duty === 'pay' && facts.kind === kind && [{ ...due, sum: due.sum + facts.bet }])),
  rare('pays a single once when it shows twice', ({ duty, due, facts }) => duty === 'pay' && facts.kind === 'single' && facts.odds > 1 && [{ ...due, sum: facts.bet }]),
  rare('misses a winning spot', ({ duty, due }) => duty === 'point' && [{ ...due, spots: due.spots.slice(1) }]),
] as Habit[];
