import { describe, expect, test } from 'vitest';
import { total } from '../../../../src/engine/dice';
import { countsAt, countTo } from '../../../../src/games/pai-gow/procedure/count';
import { planThrow } from '../../../../src/games/pai-gow/procedure/plan';
import { mainResults } from '../../../../src/games/pai-gow/procedure/results';
import { RULE_IDS, setHand } from '../../../../src/games/pai-gow/rules/house-way';
import { LEFTWARDS, opensSeat, RIGHTWARDS, Trainee } from './trainee';

/** The kinds of action in a round, with waits left out and repeats run together. */
function outline(trainee: Trainee) {
  trainee.finish();
  const names = trainee.actions.map((action) => (action.type === 'call' ? action.call : action.type));
  return names.filter((name, i) => name !== 'wait' && name !== names[i - 1]).join(' ');
}

describe('the count', () => {
  test('with the house banking', () => {
    const { state } = new Trainee();
    expect([0, 1, 2, 3, 4, 5, 6].map((place) => countsAt(state, place).join())).toEqual([
      '1,8,15',
      '2,9,16',
      '3,10,17',
      '4,11,18',
      '5,12',
      '6,13',
      '7,14',
    ]);
  });

  test('10 with seat 5 banking is the dealer', () => expect(countTo(10, 5, 'counter-clockwise')).toBe(0));
  test('clockwise, 2 is the far-left seat', () => expect(countTo(2, 0, 'clockwise')).toBe(6));
});

describe('the perfect dealer', () => {
  test('deals by hand in the order of the procedure', () => {
    expect(outline(new Trainee({ extent: 'deal', incidents: ['bad-throw'] }))).toBe(
      'shuffle deal spread discard push turn shake set-down no-more-bets lift-lid no-dice cover shake set-down ' +
        'lift-lid call-number deliver cover shake put-away',
    );
  });

  test('checks the machine’s four cards only after the seventh packet', () => {
    expect(outline(new Trainee({ extent: 'deal', shuffle: 'machine' }))).toBe(
      'shuffle load no-more-bets press call-number deliver-packet spread discard',
    );
  });

  test('deals by turns from the left, and delivers from the right, counter-clockwise', () => {
    const trainee = new Trainee().until('call-number');
    const first = (total(trainee.state.cup.dice.faces) - 1) % 7;
    trainee.finish();
    const of = (type: string) => trainee.actions.filter((action) => action.type === type);
    expect(of('shuffle')).toMatchObject(['riffle', 'riffle', 'strip', 'riffle'].map((move) => ({ move })));
    expect(of('deal')).toMatchObject(
      RIGHTWARDS.flatMap((pass) => (pass % 2 ? LEFTWARDS : RIGHTWARDS)).map((slot) => ({ slot })),
    );
    expect(of('deliver')).toMatchObject(LEFTWARDS.map((slot, i) => ({ slot, place: (first + i) % 7 })));
    expect(of('open')).toMatchObject([0, ...trainee.seated].map((place) => ({ place })));
  });

  test('where losers go first, pays nobody until every hand is open and every loser taken', () => {
    const scenario = { players: 6 };
    const trainee = Trainee.find('pay', scenario, { settling: 'losers-first' });
    expect(trainee.state.places.every(({ hand }) => hand?.open)).toBe(true);
    expect(
      mainResults(trainee.state).filter(
        ({ due, place }) => due === 'take' && !trainee.state.places[place]?.player?.result,
      ),
    ).toEqual([]);
  });
});

describe('what the seed holds', () => {
  const seeds = Array.from({ length: 1000 }, (_, i) => `rate-${i}`);
  const plans = seeds.map((seed) => new Trainee({ events: 'usual', players: undefined }, {}, seed).state);

  test('about one throw in five is bad, and one stub in ten wrong', () => {
    expect(plans.filter((state) => planThrow(state, 0, 0).lie !== 'flat').length / 1000).toBeCloseTo(0.2, 1);
    expect(plans.filter((state) => state.plan.fault?.extra).length / 1000).toBeCloseTo(0.1, 1);
  });

  test('one to six players sit down', () => {
    expect(new Set(plans.map((state) => state.plan.players.length))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });

  test.each(['copy', 'foul'] as const)('a %s turns up when asked for', (incident) => {
    for (const seed of seeds.slice(0, 50)) {
      const { state } = new Trainee({ incidents: [incident] }, {}, seed).until(opensSeat);
      expect(
        mainResults(state)
          .map(({ reason }) => reason)
          .join(),
      ).toContain(incident);
    }
  });

  test.each(RULE_IDS)('the dealer can be given a hand for %s', (dealerRule) => {
    const { plan, house } = new Trainee({ dealerRule, incidents: ['copy'] }).state;
    expect(setHand(plan.hands[0]!, house.way, house.wheel).rule).toBe(dealerRule);
  });

  test('no slip changes who holds what', () => {
    const hands = (trainee: Trainee) => trainee.until('set').state.places.map(({ hand }) => hand?.cards);
    const careless = new Trainee()
      .until('shuffle')
      .dealTo(6)
      .until('push')
      .do({ type: 'push', slot: 2 }, { type: 'shake' });
    expect(hands(careless)).toEqual(hands(new Trainee()));
  });
});
