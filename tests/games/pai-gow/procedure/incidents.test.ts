import { describe, expect, test } from 'vitest';
import { costOf } from '../../../../src/games/pai-gow/procedure/cost';
import { mainResults } from '../../../../src/games/pai-gow/procedure/results';
import type { Incident } from '../../../../src/games/pai-gow/procedure/scenario';
import { parseHand } from '../../../../src/games/pai-gow/rules/cards';
import { setHand } from '../../../../src/games/pai-gow/rules/house-way';
import { hand, machine } from './slips';
import { opensOwn, opensSeat, Trainee } from './trainee';
import { atSeat, banked, BANKED, banker, barred, onSide } from './unusual-slips';

/** What the dealer did and the floor said in a perfect round, as one line. */
function story(trainee: Trainee) {
  const words: string[] = [];
  while (!trainee.state.complete) {
    const move = trainee.next;
    if (move.type === 'wait') trainee.waitOnce();
    else words.push(move.type === 'call' ? move.call : move.type);
    if (move.type !== 'wait') trainee.do(move);
    words.push(...trainee.state.said.filter(({ by }) => by === 'floor').map(({ key }) => `(${key.split('.').at(-1)})`));
  }
  expect(trainee.state.marks).toEqual([]);
  return words.filter((word, i) => word !== words[i - 1]).join(' ');
}

describe('the right answer to each incident earns no mark', () => {
  test.each<[Incident, string]>([
    ['three-left', 'spread floor (voidCount) shuffle deal'],
    ['five-left', 'spread floor (voidCount) shuffle deal'],
    ['bad-throw', 'lift-lid no-dice cover shake'],
    ['die-out', 'shake floor (diceInspected) shake'],
    ['die-touched', 'lift-lid floor (diceInspected) cover shake'],
    ['late-bet', 'deliver refuse deliver'],
    ['new-bet', 'deliver refuse deliver'],
    ['lid-reach', 'hand-cup stop no-more-bets lift-lid'],
    ['banker-early', 'deliver ask-wait'],
    ['bank-ineligible', 'refuse-bank shuffle'],
    ['card-exposed', 'deal floor (voidExposed) shuffle'],
    ['fold', 'take count collect'],
    ['banker-foul', 'set open floor (setAgain) set'],
    ['help', 'help set'],
  ])('%s: %s', (incident, answer) => {
    expect(story(hand({ incidents: [incident] }))).toContain(answer);
  });

  test.each<[Incident, string]>([
    ['jam', 'deliver-packet floor (voidMachine) shuffle load'],
    ['machine-count', 'load floor (voidMachine) shuffle load'],
  ])('%s: %s', (incident, answer) => {
    expect(story(machine({ incidents: [incident] }))).toContain(answer);
  });

  test.each(['foul', 'four-three'] as const)('%s: the bet is taken', (incident) => {
    const trainee = hand({ incidents: [incident] });
    const { place } = mainResults(trainee.state).find(({ reason }) => reason === incident)!;
    expect(trainee.finish()).toEqual([]);
    expect(trainee.state.places[place]?.player).toMatchObject({ result: 'taken', bet: 0 });
  });

  test('what bars a player from the bank can be seen on the table', () => {
    const seen = (bar: string) => {
      const { state, place } = barred(bar);
      const bets = state.places.reduce((sum, { player }) => sum + (player?.bet ?? 0), state.history!.bets[place]!);
      return [
        state.history!.bets[place]! > 0,
        state.history!.banker !== place,
        state.places[place]!.player!.chips! >= bets,
      ];
    };
    expect(['sat-out', 'twice', 'short'].map(seen)).toEqual([
      [false, true, true],
      [true, false, true],
      [true, true, false],
    ]);
  });
});

/** Gives some places other cards, set the house way, and other stakes in dollars. */
function rig(trainee: Trainee, hands: Record<number, string>, stakes: Record<number, number> = {}) {
  const { plan, house } = trainee.state;
  const cards = plan.hands.map((each, place) => (hands[place] ? parseHand(hands[place]) : each));
  const players = plan.players.map((player) => {
    const stake = (stakes[player.place] ?? player.stake / 100) * 100;
    return { ...player, stake, offered: stake };
  });
  const settings = cards.map((each) => setHand(each, house.way, house.wheel));
  trainee.state = { ...trainee.state, plan: { ...plan, hands: cards, settings, players } };
  return trainee;
}

const STRONG = 'As Ah Ks Kh 9c 5d 2c';
const MIDDLING = 'Qs Qh Jd Tc 6s 4h 2d';
const WEAK = '9s 8h 7d 5c 4s 3h 2h';
const ALSO_WEAK = '9h 8s 7c 5h 4d 3s 2s';

describe('a player banks', () => {
  /** The banker holds a middling hand against two losers and a winner. The house loses its $20. */
  function table(scenario = {}, house = {}) {
    const trainee = banked(scenario, house);
    const bank = trainee.state.plan.banker!;
    const [a, b, c] = trainee.seated.filter((place) => place !== bank) as [number, number, number];
    rig(trainee, { 0: WEAK, [bank]: MIDDLING, [a]: STRONG, [b]: ALSO_WEAK, [c]: WEAK }, { [a]: 50, [b]: 100, [c]: 35 });
    trainee.state = { ...trainee.state, history: { banker: 0, bets: Array(7).fill(2000) } };
    expect(trainee.finish()).toEqual([]);
    const money = trainee.actions.filter(({ type }) => ['house-bet', 'pool', 'pay', 'commission'].includes(type));
    return { trainee, money, bank, a, b, c };
  }

  test('the house is settled first, losers are pooled, the winner is paid last, and the net owes 5% once', () => {
    const { trainee, money, bank, a, b, c } = table();
    expect(money).toMatchObject([
      { type: 'house-bet', sum: 2000 },
      { type: 'pool', place: 0 },
      { type: 'pool', place: b },
      { type: 'pool', place: c },
      { type: 'pay', place: a, sum: 4750 },
      // $20 + $100 + $35 − $50 is $105.
      { type: 'commission', place: bank, sum: 525 },
    ]);
    expect(trainee.state.rack).toBe(-2000 + 250 + 525);
  });

  test('a co-banker owes commission on their half, and the dealer sets the bank’s hand', () => {
    const { trainee, money } = table({ bank: 'co-bank' }, { banking: 'co-bank' });
    // 5% of $52.50 rounds up to $2.75.
    expect(money.at(-1)).toMatchObject({ type: 'commission', sum: 275 });
    expect(trainee.actions.filter(({ type }) => type === 'set')).toHaveLength(2);
    expect(trainee.state.rack).toBe(-2000 + 250 + 275 + 5250);
  });

  test('a copy goes to the banker, even against the house', () => {
    const trainee = banked();
    rig(trainee, { 0: WEAK, [trainee.state.plan.banker!]: ALSO_WEAK }).through(opensSeat);
    expect(trainee.next).toEqual({ type: 'pool', place: 0 });
  });

  test('stacks run right to left from a named Head, and the last is the Tail', () => {
    const trainee = Trainee.find((move, state) => move.type === 'push' && state.bank!.head === 2, {
      incidents: ['named-head'],
    });
    trainee.finish();
    const slots = (type: string) =>
      trainee.actions.flatMap((action) => (action.type === type && 'slot' in action ? [action.slot] : []));
    expect([slots('push'), slots('turn'), slots('deliver')]).toEqual([[2], [3], [2, 1, 0, 6, 5, 4, 3]]);
  });

  test('the machine’s number counts from the banker', () => {
    const trainee = machine(BANKED).until('deliver-packet');
    expect(trainee.place).toBe((banker(trainee) + trainee.state.machine.number! - 1) % 7);
  });

  test('nobody banks in Face Up', () => {
    expect(story(banked({}, { variant: 'face-up' }))).not.toContain('allow-bank');
  });
});

describe('side bets and other games', () => {
  test('four of a kind pays 25 to 1, and $5 Envy to another player’s button, after the last seat', () => {
    const trainee = Trainee.find(onSide('pay', 'envy'), { fortuneHand: 'four-of-a-kind', sideBets: true, players: 3 });
    expect(trainee.next).toMatchObject({ sum: 500 });
    expect(
      trainee.state.places.every(({ player }) => !player || (player.result && player.fortune?.result !== null)),
    ).toBe(true);
    expect(
      trainee.state.places.some(
        ({ player }) => player?.fortune && player.fortune.paid === player.fortune.bet * 25 && player.fortune.bet > 0,
      ),
    ).toBe(true);
  });

  test('the Dragon Hand is the first to land on an empty seat, carries an equal bet, and is settled last', () => {
    const taken = (_: unknown, { places }: Trainee['state']) => places.some(({ player }) => player?.owner);
    const trainee = Trainee.find(taken, {}, { dragonHand: true });
    const from = trainee.actions
      .flatMap((action) => (action.type === 'deliver' ? [action.place] : []))
      .find((place) => trainee.empty.includes(place))!;
    const { bet, owner } = trainee.state.places[from]!.player!;
    expect(bet).toBe(trainee.state.places[owner!]!.player!.bet);
    expect(trainee.finish()).toEqual([]);
    expect(trainee.actions.at(-2)).toMatchObject({ place: from });
  });

  test('in Face Up the dealer sets first, and an ace-high pai gow pushes a hand that beats it', () => {
    const trainee = hand({ players: 1 }, { variant: 'face-up' });
    const place = trainee.seated[0]!;
    rig(trainee, { 0: 'Jk Qd Tc 8h 6s 4c 2d', [place]: STRONG })
      .through(opensOwn)
      .through('set');
    expect(trainee.state.places[place]?.hand?.setting).toBeNull();
    expect(trainee.through(opensSeat).next).toEqual({ type: 'tie', place });
  });
});

describe('what a mistake costs', () => {
  const winner = () => {
    const trainee = hand({ players: 1 });
    return rig(trainee, { 0: WEAK, [trainee.seated[0]!]: STRONG }, { [trainee.seated[0]!]: 25 }).until(atSeat('pay'));
  };
  const cost = (trainee: Trainee) => costOf(trainee.state.marks[0]!).map(({ facts }) => facts);

  test('an overpay, and a winner taken', () => {
    expect(cost(winner().do({ type: 'pay', place: winner().place, sum: 3000 }))).toEqual([{ case: 'over', sum: 625 }]);
    expect(cost(winner().do({ type: 'take', place: winner().place }))).toEqual([{ case: 'short', sum: 4875 }]);
  });

  test('a wrong setting names the results that it would have changed', () => {
    const trainee = hand({ players: 1 });
    const place = trainee.seated[0]!;
    rig(trainee, { 0: STRONG, [place]: MIDDLING }, { [place]: 40 }).until('set');
    trainee.do({ type: 'set', low: parseHand(STRONG).slice(-2) });
    expect(cost(trainee)).toEqual([{ place, from: 'take', to: 'tie', case: 'over', sum: 4000 }]);
  });
});

test('a foul is never said to change nothing', () => {
  const unchanged = { changedPlaces: [] };
  expect([costOf({ facts: unchanged }).length, costOf({ facts: { ...unchanged, case: 'foul' } })]).toEqual([1, []]);
});
