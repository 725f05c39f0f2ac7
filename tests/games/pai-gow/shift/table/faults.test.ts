import { describe, expect, test } from 'vitest';
import { centre, shift, type Point } from '../../../../../src/felt/geometry';
import type { Episode } from '../../../../../src/games/pai-gow/procedure/shift-settings';
import { frontOf, spotsOf } from '../../../../../src/games/pai-gow/shift/table/spots';
import { atDuty, ShiftHarness, TABLETS } from './harness';

type Touch = (table: ShiftHarness) => void;

function placeOf({ view }: ShiftHarness): number {
  const { job, guests } = view.state.shift;
  return job?.place ?? guests.find(({ sign }) => sign)?.place ?? 0;
}

function front(table: ShiftHarness): Point {
  return centre(frontOf(table.view.layout, placeOf(table)));
}

function incoming({ view }: ShiftHarness): string {
  return `incoming-${view.state.shift.job?.incoming?.chips[0]}`;
}

const drag =
  (id: string, onto: string): Touch =>
  (table) =>
    table.drag(id, onto);
const dragIncoming =
  (onto: string): Touch =>
  (table) =>
    table.drag(incoming(table), onto);
const swipe =
  (id: string): Touch =>
  (table) =>
    table.stroke([table.at(id), shift(table.at(id), 100, 0)]);
const say =
  (line: string): Touch =>
  (table) =>
    table.pick(`player-${placeOf(table)}`, line);
const deliver: Touch = (table) => table.stroke([table.at('outgoing'), front(table)]);
const toMiddle =
  (id: string): Touch =>
  (table) =>
    table.stroke([table.at(id), centre(spotsOf(table.view.layout).desk)]);
const stepAway: Touch = (table) => table.stroke([table.at('hands'), centre(spotsOf(table.view.layout).wayOut)]);
const inTurn =
  (...touches: Touch[]): Touch =>
  (table) =>
    touches.forEach((touch) => touch(table));
const tap =
  (...ids: string[]): Touch =>
  (table) =>
    ids.forEach((id) => table.pick(id));

/** Counts out a buy-in in green and red chips, and delivers it with no call. */
const sellSilently: Touch = (table) => {
  const due = table.view.state.shift.job?.due ?? 0;
  const chips = [...Array(Math.floor(due / 2500)).fill('chip-2500'), ...Array((due % 2500) / 500).fill('chip-500')];
  inTurn(tap(...chips), swipe('outgoing'), deliver)(table);
};

/** The fault, its mark, the episode and the duty at which it is made, whether the episode has its twist, and the touch. */
const FAULTS: readonly [string, string, Episode, string, boolean, Touch, object?][] = [
  ['taking chips from a hand', 'hand-to-hand', 'tip', 'on-the-felt', true, toMiddle('held')],
  [
    'putting chips in a hand',
    'hand-to-hand',
    'buy-in',
    'hand-over',
    false,
    (t) => t.drag('outgoing', `player-${placeOf(t)}`),
  ],
  ['delivering unproved chips', 'unproved', 'cheque-change', 'prove-chips', false, deliver, { case: 'outgoing' }],
  ['counting with uncleared hands', 'hands-not-cleared', 'opening', 'clear-hands', false, tap('chip-500')],
  ['leaving with uncleared hands', 'hands-not-cleared', 'closing', 'clear-hands', false, stepAway],
  ['a chip in the wrong tube', 'mixed-tube', 'cheque-change', 'rack-chips', false, dragIncoming('chip-25')],
  ['a buy-in in silence', 'silence', 'buy-in', 'call-change', false, sellSilently],
  ['calling the wrong amount', 'wrong-amount', 'buy-in', 'call-change', false, tap('change', 'key-7', 'key-call')],
  ['dropping the cash first', 'cash-dropped-first', 'buy-in', 'bring-out', false, drag('cash', 'slot')],
  [
    'unequal values',
    'unequal',
    'cheque-change',
    'hand-over',
    false,
    inTurn(tap('chip-100'), swipe('outgoing'), deliver),
  ],
  [
    'racking before delivering',
    'racked-early',
    'cheque-change',
    'bring-out',
    false,
    (t) => t.drag(incoming(t), incoming(t).replace('incoming', 'chip')),
  ],
  ['cashing chips', 'cashed-chips', 'cash-out', 'send-to-cage', false, (t) => t.stroke([t.at('slot'), front(t)])],
  ['racking foreign chips', 'foreign-taken', 'foreign', 'announce', false, dragIncoming('chip-2500')],
  ['soliciting a tip', 'solicited', 'buy-in', 'drop-cash', false, say('ask-tip')],
  ['pocketing a tip', 'tip-kept', 'tip', 'box-tip', false, dragIncoming('hands')],
  ['boxing a tip quietly', 'quiet-tip', 'tip', 'thank', false, dragIncoming('tip-box')],
  [
    'taking a winning bet for the dealer',
    'wrong-tip',
    'dealer-bet',
    'dealer-bet',
    false,
    drag('dealer-bet', 'chip-500'),
    { case: 'pay' },
  ],
  ['signing uncounted', 'signed-uncounted', 'opening', 'count-tube', false, drag('pen', 'paper-original')],
  ['missing a bad card', 'bad-card-missed', 'deck', 'check-deck', true, swipe('new-deck'), { flaw: 'missing' }],
  ['signing a wrong fill', 'signed-wrong', 'fill', 'check-paper', true, drag('pen', 'paper-original')],
  ['dropping a credit early', 'dropped-early', 'credit', 'await-answer', false, drag('paper-duplicate', 'slot')],
  ['leaving in mid-round', 'left-mid-round', 'relief', 'open-seat', false, toMiddle('relief')],
  ['swapping the copies', 'wrong-copy', 'closing', 'file-paper', false, drag('paper-duplicate', 'slot')],
  ['serving a drunk player', 'not-reported', 'drunk', 'report-player', false, swipe('cash')],
  ['counselling', 'counselled', 'distressed', 'report-player', false, say('counsel')],
];

describe.each(TABLETS)('at %i by %i', (...size) => {
  test.each(FAULTS)('%s earns one mark, %s', (_, mark, topic, duty, twist, touch, facts) => {
    const table = new ShiftHarness(atDuty(topic, duty, twist, facts), size);
    touch(table);
    expect(table.marks).toEqual([mark]);
    for (let move = table.due; move; move = table.due) table.send(move);
    expect(table.marks).toEqual([mark]);
  });
});
