import { losesAnyway } from '../../../src/games/pai-gow/course/rubric';
import { countTo, numberShown } from '../../../src/games/pai-gow/procedure/count';
import { paiGow, type PaiGowMove } from '../../../src/games/pai-gow/procedure/phases';
import { isDead } from '../../../src/games/pai-gow/procedure/players';
import { bankerOf, SEATS, type PaiGowState } from '../../../src/games/pai-gow/procedure/state';
import { byRank, JOKER, type Card } from '../../../src/games/pai-gow/rules/cards';
import { RULE_IDS } from '../../../src/games/pai-gow/rules/house-way';
import { OMIT, type Habit, type Moment } from './simulate';

type Act = Habit<PaiGowState, PaiGowMove>['act'];
type Now = Moment<PaiGowState, PaiGowMove>;

const routine = (name: string, act: Act) => ({ name, routine: true, act });
const rare = (name: string, act: Act) => ({ name, routine: false, act });

/** A setting that the floor will stop: the two highest cards that earn a mark, put in Low. */
export function wrongSetting(state: PaiGowState): { type: 'set'; low: Card[] } {
  const cards = byRank(state.places.find(({ hand }) => hand?.open && !hand.setting)!.hand!.cards);
  const moves = cards.slice(1).map((card, index) => ({ type: 'set' as const, low: [cards[index]!, card] }));
  return moves.find((move) => paiGow.step(state, { ...move, at: state.clock }).marks.length > state.marks.length)!;
}

const byHand = ({ state }: Now) => state.scenario.shuffle === 'hand';
const seated = ({ state }: Now) => SEATS.find((seat) => !isDead(state, seat) && seat !== bankerOf(state))!;
const stroke = ({ duty, state }: Now, nth: number) => duty === 'deal' && state.deck.strokes.length === nth;
const atSeat = ({ duty }: Now) => ['settle', 'settle-free', 'settle-banked'].includes(duty);
const result = (now: Now, ...reasons: string[]) => atSeat(now) && reasons.includes(now.facts.reason as string);
const PUSHES = ['win-lose', 'lose-win'];
const take = ({ state, due }: Now) => [{ type: state.bank ? 'pool' : 'take', place: due.place }];
const push = ({ due }: Now) => [{ type: 'tie', place: due.place }];
const pay = ({ due }: Now, sum) => [{ type: 'pay', place: due.place, sum }];
const elsewhere = ({ due }: Now, place: number) => place !== due.place && [{ ...due, place }];
const shake = { type: 'shake' };

// prettier-ignore
export const PAI_GOW_HABITS = [
  routine('leaves a move out of the shuffle', (now) => now.duty === 'shuffle' && now.facts.nth === now.facts.of && OMIT),
  routine('adds a riffle', (now) => stroke(now, 0) && [{ type: 'shuffle', move: 'riffle' }, now.due]),
  rare('loads the machine unriffled', ({ duty }) => duty === 'machine-shuffle' && OMIT),
  routine('deals the stacks uneven', (now) => stroke(now, 48) && [{ type: 'deal', slot: 3 }, { type: 'spread' }, { type: 'call', call: 'floor' }]),
  routine('never shows the four cards', ({ duty }) => duty === 'spread' && [{ type: 'discard' }]),
  routine('leaves the four cards out', (now) => now.duty === 'count-stub' && now.due.type === 'discard' && OMIT),
  rare('goes on with a wrong stub', ({ duty, due }) => duty === 'count-stub' && due.type === 'call' && [{ type: 'discard' }]),
  rare('opens the machine early', (now) => now.duty === 'deliver-next' && !byHand(now) && now.state.delivered === 6 && [{ type: 'spread' }]),
  routine('swaps Head and Tail', ({ duty, facts }) => duty === 'head' && [{ type: 'push', slot: facts.tail }, { type: 'turn', slot: facts.head }, shake]),
  routine('turns no Tail', ({ duty }) => duty === 'tail' && OMIT),
  rare('ignores the Head that the banker names', ({ duty, facts, state }) => {
    const [head, tail] = state.house.head === 'right' ? [6, 0] : [0, 6];
    return duty === 'head' && facts.case === 'named' && [{ type: 'push', slot: head }, { type: 'turn', slot: tail }, shake];
  }),
  routine('shakes before the deal is out', (now) => stroke(now, 20) && [shake]),
  routine('shakes too little', ({ duty, state }) => duty === 'shake' && state.cup.shakes === state.house.shakes.min - 1 && OMIT),
  routine('calls the wrong total', ({ duty, due }) => duty === 'read-dice' && due.type === 'call-number' && [{ ...due, number: due.number === 3 ? 4 : due.number - 1 }]),
  rare('misreads the machine', ({ duty, due }) => duty === 'read-machine' && [{ ...due, number: (due.number % 7) + 1 }]),
  routine('calls off a good throw', ({ duty, due }) => duty === 'read-dice' && due.type === 'call-number' && [{ type: 'call', call: 'no-dice' }]),
  rare('reads a bad throw', ({ duty, facts }) => duty === 'read-dice' && facts.case === 'bad' && [{ type: 'call-number', number: 9 }]),
  routine('counts from 0', (now) => now.duty === 'deliver-first' && elsewhere(now, (now.due.place + 1) % 7)),
  routine('counts the wrong way round', (now) => now.duty === 'deliver-first' && elsewhere(now, (2 * bankerOf(now.state) - now.due.place + 7) % 7)),
  rare('counts from the dealer when a player banks', (now) => now.duty === 'deliver-first' && elsewhere(now, countTo(numberShown(now.state), 0, now.state.house.count))),
  routine('delivers the wrong way round', (now) => now.duty === 'deliver-next' && now.state.delivered === 1 && elsewhere(now, (now.due.place + 5) % 7)),
  routine('skips empty seats', (now) => now.duty === 'deliver-next' && now.state.delivered < 6 && isDead(now.state, now.due.place) && elsewhere(now, (now.due.place + 1) % 7)),
  routine('delivers the Tail first', ({ duty, due, state }) => duty === 'deliver-first' && due.type === 'deliver' && [{ ...due, slot: state.memory.order.at(-1) }]),
  routine('covers the dice in mid-delivery', (now) => now.duty === 'deliver-next' && byHand(now) && now.state.delivered === 3 && [{ type: 'cover' }]),
  rare('lets a late bet stand', ({ duty }) => duty === 'late-bet' && OMIT),
  routine('opens a dead hand', ({ duty, due }) => duty === 'dead-hands' && [{ type: 'open', place: due.place }]),
  routine('discards a live hand', (now) => now.duty === 'dead-hands' && [{ type: 'collect', place: seated(now) }]),
  routine('opens before the players have set', ({ duty, state }) => duty === 'wait-for-hands' && state.house.variant !== 'face-up' && state.wakeAt > state.clock + 400 && [{ type: 'open', place: 0 }]),
  routine('opens a player’s hand before their own', (now) => now.duty === 'open-own' && [{ type: 'open', place: seated(now) }]),
  routine('sets every hand wrong', ({ duty, state }) => duty === 'set' && [wrongSetting(state)]),
  rare('sets the joker wrong', ({ duty, state }) => duty === 'set' && state.plan.hands[0].includes(JOKER) && [wrongSetting(state)]),
  ...RULE_IDS.map((rule) => rare(`sets ${rule} wrong`, ({ duty, facts, state }) => duty === 'set' && facts.rule === rule && [wrongSetting(state)])),
  routine('takes a push', (now) => result(now, ...PUSHES) && take(now)),
  routine('pays a push', (now) => result(now, ...PUSHES) && pay(now, now.facts.bet)),
  rare('takes a push whose High loses', (now) => result(now, 'lose-win') && take(now)),
  routine('pushes a loser', (now) => result(now, 'lose-lose') && push(now)),
  routine('pays a loser', (now) => result(now, 'lose-lose') && pay(now, now.facts.bet)),
  routine('takes a winner', (now) => result(now, 'win-win') && take(now)),
  routine('pushes a winner', (now) => result(now, 'win-win') && push(now)),
  rare('gives a copy to the player', (now) => (result(now, 'win-copy', 'copy-win', 'copy-copy') && pay(now, now.facts.bet)) || (result(now, 'lose-copy', 'copy-lose') && push(now))),
  rare('misses a foul', (now) => result(now, 'foul') && !losesAnyway(now.state, now.due.place) && push(now)),
  routine('gathers with a push unsettled', (now) => result(now, ...PUSHES) && OMIT),
  routine('overpays', (now) => result(now, 'win-win') && pay(now, now.facts.win + 500)),
  routine('underpays', (now) => result(now, 'win-win') && pay(now, now.due.sum - 100)),
  routine('forgets the commission', (now) => result(now, 'win-win') && now.facts.commission > 0 && [...pay(now, now.facts.win), { type: 'gather' }]),
  rare('rounds the commission down', (now) => result(now, 'win-win') && now.facts.commission * 20 > now.facts.win && pay(now, now.due.sum + 25)),
  rare('refuses a good banker', ({ duty, due }) => duty === 'request' && due.type === 'allow-bank' && [{ ...due, type: 'refuse-bank' }]),
  rare('leaves out the house’s bet', ({ duty }) => duty === 'house-bet' && OMIT),
  rare('bets the wrong sum for the house', ({ duty, due }) => duty === 'house-bet' && [{ ...due, sum: due.sum + 500 }]),
  rare('keeps the cup from the banker', ({ duty }) => duty === 'hand-cup' && [{ type: 'set-down' }, { type: 'call', call: 'no-more-bets' }, { type: 'lift-lid' }]),
  rare('goes to a player before the banker', (now) => now.duty === 'open-banker' && [{ type: 'open', place: seated(now) }]),
  rare('settles the house’s bet wrong', (now) => now.duty === 'settle-house' && (now.due.type === 'tie' ? pay(now, now.facts.bet) : push(now))),
  rare('racks the banker’s winnings', ({ duty, due }) => duty === 'settle-banked' && due.type === 'pool' && [{ ...due, type: 'take' }]),
  rare('takes the wrong commission from the banker', ({ duty, due }) => duty === 'bank-commission' && [{ ...due, sum: due.sum + 100 }]),
  rare('takes no commission from the banker', ({ duty }) => duty === 'bank-commission' && OMIT),
  rare('keeps the pool', ({ duty }) => duty === 'clear-pool' && OMIT),
] as Habit[];
