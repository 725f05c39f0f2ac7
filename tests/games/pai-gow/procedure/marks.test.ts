import { describe, expect, test } from 'vitest';
import { score } from '../../../../src/engine/mark';
import { MARKS } from '../../../../src/games/pai-gow/procedure/phases';
import { afterDelivery, floor, hand, machine, shake, SLIPS } from './slips';
import { calls, LEFTWARDS, RIGHTWARDS, Trainee } from './trainee';
import { UNUSUAL_SLIPS } from './unusual-slips';

const ALL = [...SLIPS, ...UNUSUAL_SLIPS];

describe('one slip earns exactly one mark', () => {
  test.each(ALL)('%s: %s', (_slip, id, severity, then, make) => {
    const trainee = make();
    expect(trainee.state.slips.map((slip) => [slip.mark.id, slip.mark.severity, slip.then])).toEqual([
      [id, severity, then],
    ]);
    expect(trainee.finish()).toEqual([id]);
    expect(score(trainee.state.marks)).toBe({ minor: 98, major: 90, critical: 75 }[severity]);
  });

  test('every mark has a case', () => {
    expect(new Set(ALL.map(([, id]) => id))).toEqual(new Set(Object.keys(MARKS)));
  });
});

describe('later steps are judged against the table as it stands', () => {
  test('a deal begun on the right and turned back each time is one slip', () => {
    const passes = [0, 1, 2, 3, 4, 5, 6].flatMap((pass) => (pass % 2 ? RIGHTWARDS : LEFTWARDS));
    expect(
      hand()
        .until('deal')
        .dealTo(...passes)
        .finish(),
    ).toEqual(['deal-direction']);
  });

  test('with Head and Tail swapped, delivery runs from the stack that was pushed', () => {
    const trainee = hand().until('push').do({ type: 'push', slot: 0 }, { type: 'turn', slot: 6 }, shake);
    trainee.finish();
    expect(trainee.actions.flatMap((action) => (action.type === 'deliver' ? [action.slot] : []))).toEqual(RIGHTWARDS);
  });

  test('a retry costs nothing more, and the floor counts the misses', () => {
    const trainee = hand().until('call-number');
    const misses = [1, 2].map((number) => trainee.do({ type: 'call-number', number }).state.slips[0]?.misses);
    expect(misses).toEqual([1, 2]);
    expect(trainee.finish()).toEqual(['wrong-total']);
  });

  test('a wrong number, never put right, is not also a call missed', () => {
    const trainee = hand().until('call-number').do({ type: 'call-number', number: 2 }, hand().until('deliver').next);
    expect(trainee.finish()).toEqual(['wrong-total']);
  });

  test('a misdeal and then ignoring its three cards are two slips', () => {
    const trainee = hand().until('spread').dealTo(6).do({ type: 'spread' }, { type: 'discard' });
    expect(trainee.finish()).toEqual(['misdeal', 'stub-ignored']);
    expect(trainee.state.deal).toBe(1);
  });

  test('a cup closed, shaken and put away before the last hand is one slip', () => {
    const trainee = hand().until((_, state) => state.delivered === 6);
    expect(trainee.do({ type: 'cover' }, shake, { type: 'put-away' }).finish()).toEqual(['cup-closed-early']);
  });
});

describe('what is no slip', () => {
  test('the Tail before the Head, and a mark undone', () => {
    const trainee = hand().until('push');
    trainee.do({ type: 'push', slot: 3 }, { type: 'square', slot: 3 }, { type: 'turn', slot: 0 });
    expect(trainee.finish()).toEqual([]);
  });

  test('“No more bets” early, and again after No Dice', () => {
    const call = { type: 'call', call: 'no-more-bets' } as const;
    expect(
      hand({ incidents: ['bad-throw'] })
        .until('deal')
        .do(call)
        .through(calls('no-dice'))
        .do(call)
        .finish(),
    ).toEqual([]);
  });

  test('dead hands before the cup', () => {
    const trainee = afterDelivery(hand());
    expect(trainee.do({ type: 'collect', place: trainee.empty[0]! }).finish()).toEqual([]);
  });

  test('paying in full and then collecting the commission', () => {
    const trainee = Trainee.find(
      (move, state) => move.type === 'pay' && state.places[move.place]!.player!.bet === 2500,
    );
    const { place } = trainee;
    trainee.do({ type: 'pay', place, sum: 2500 }, { type: 'commission', place, sum: 125 });
    expect(trainee.finish()).toEqual([]);
    expect(trainee.state.places[place]?.player?.paid).toBe(2375);
  });

  test.each(['three-left', 'five-left'] as const)(
    'calling the floor on %s voids the deal and deals again',
    (incident) => {
      const trainee = hand({ incidents: [incident] }).through('spread');
      expect(trainee.state.deck.cards).toBe(incident === 'three-left' ? 3 : 5);
      expect(trainee.do(floor).state).toMatchObject({
        deal: 1,
        deck: { cards: 53 },
        said: [{ by: 'dealer' }, { by: 'floor' }],
      });
      expect(trainee.finish()).toEqual([]);
    },
  );

  test('an impossible action does nothing', () => {
    const trainee = machine().until('load');
    const before = trainee.state;
    trainee.do({ type: 'deal', slot: 0 }, shake, { type: 'deliver-packet', place: 1 }, { type: 'open', place: 2 });
    expect({ ...trainee.state, actions: 0, clock: 0 }).toEqual({ ...before, actions: 0, clock: 0 });
  });
});
