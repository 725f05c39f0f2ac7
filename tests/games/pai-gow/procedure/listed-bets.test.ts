import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../src/engine/input-error';
import { perfectAction, playPerfectly } from '../../../../src/engine/round';
import { parseHouse } from '../../../../src/formats/house-file';
import { packHouse, unpackHouse } from '../../../../src/formats/packed-house';
import { problemsOf } from '../../../../src/games/pai-gow/course/coach/hints';
import { examiner } from '../../../../src/games/pai-gow/course/examiner';
import { DEFAULT_HOUSE, type House } from '../../../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../../../src/games/pai-gow/procedure/house-rules';
import { paiGow, type PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import { mainResults } from '../../../../src/games/pai-gow/procedure/results';
import type { Scenario } from '../../../../src/games/pai-gow/procedure/scenario';
import { sideResults } from '../../../../src/games/pai-gow/procedure/side-bets';
import type { PaiGowState } from '../../../../src/games/pai-gow/procedure/state';
import { parseHand } from '../../../../src/games/pai-gow/rules/cards';
import { fortuneHand } from '../../../../src/games/pai-gow/rules/fortune';
import type { SideBetTable } from '../../../../src/games/pai-gow/rules/side-bet';
import { BET_PRESETS } from '../../../../src/games/pai-gow/rules/side-bet-presets';
import '../../../../src/games/pai-gow/words/en';
import '../../../../src/games/pai-gow/words/en/hints';
import { hasWords, say } from '../../../../src/i18n';
import { coachPhrases, narration } from '../../../../src/play/table/coach-line';
import { UNFILLED } from '../../../engine/any-game';
import { houses, meddling, scenarios } from './arbitraries';
import { FOUR_BETS, LUCKY_PAIRS, withSideBets } from './side-bet-houses';
import { calls, opensSeat, Trainee } from './trainee';

const MACHINE = { shuffle: 'machine', sideBets: true } as const;
const WIN: Partial<Scenario> = { ...MACHINE, incidents: ['side-win'], sideBet: 'side-1' };
const only = (...sideBets: SideBetTable[]): Partial<House> => ({ fortune: null, sideBets });
const PROGRESSIVE = only(BET_PRESETS.progressive);

const dueFor = (reason: string) => (_: PaiGowMove, state: PaiGowState) => {
  const { id, facts } = paiGow.advise(state);
  return id === 'side-bet' && facts?.reason === reason;
};

function wordsOf({ marks }: PaiGowState): string[] {
  return marks.flatMap(({ id, facts }) =>
    ['title', 'did', 'due', 'why'].map((part) => say({ key: `paiGow.mark.${id}.${part}`, facts })),
  );
}

/** Each mark as its id and case, once the round is finished. Every one must be put into words. */
function marksOf(trainee: Trainee): string[] {
  trainee.finish();
  expect(wordsOf(trainee.state).filter((line) => UNFILLED.test(line))).toEqual([]);
  return trainee.state.marks.map(({ id, facts }) => `${id} ${String(facts.case ?? '')}`.trim());
}

/** What a $5 bet is due at seat 1, with the cards set as they are written: High, then Low. */
function resultOf(bet: SideBetTable, player: string, dealer = 'Kc Kd 8h 6s 4c 3d 2h') {
  const { house, plan } = new Trainee({}, only(bet)).state;
  const hands = [dealer, player].map(parseHand);
  const settings = hands.map((cards) => ({ high: cards.slice(0, 5), low: cards.slice(5) }));
  const players = [{ ...plan.players[0]!, place: 1, sideBets: { 'side-1': { stake: 500, offered: 500 } } }];
  const [result] = sideResults({ house, plan: { ...plan, players, hands, settings } });
  return result ? `${result.due} ${result.win / 100}` : 'nothing';
}

test.each([
  ['fortune-1', '9c 9d 5h 5s 2c Kd Kh', undefined, 'tie 0'],
  ['fortune-3', '9c 9d 5h 5s 2c Kd Kh', undefined, 'take 0'],
  ['emperors-challenge', 'As Ks Qs Js Ts Kh Qh', undefined, 'pay 750'],
  ['emperors-challenge', '9c 5d 4h 3s 2c 8d 7h', undefined, 'pay 200'],
  ['insurance', 'Jk 9d 7h 4s 2c Qd Th', undefined, 'pay 15'],
  ['queens-dragon', 'Qc 7d 5h 4s 2c Td 9h', undefined, 'take 0'],
  ['queens-dragon', 'As Ad 5c 4h 2d Ts 9c', 'Qc 7d 5h 4s 2c Td 9h', 'pay 250'],
  ['ace-high', 'Ks Kd 5c 4h 2d Ts 9c', 'Ac 7d 6h 4s 2c Jd 9h', 'pay 25'],
  ['ace-high', 'Ks Kd 5c 4h 2d Ts 9c', 'Jk 7d 6h 4s 2c Qd Jh', 'pay 75'],
  ['ace-high', 'As 8d 6c 4h 2d Ts 9c', 'Jk 7d 6h 4s 2c Qd Jh', 'pay 200'],
  ['tiger-9', 'As Ad 5c 4h 2d Ts 9c', 'Kc Kd 5h 4s 2c 9h 7d', 'pay 150'],
  ['progressive', 'As 9s 7s 4s 2s Qd Qh', undefined, 'pay 40'],
  ['progressive', 'As Ks Qs Js Jk 5d 4h', undefined, 'pay 500'],
  ['progressive', 'As Ks Qs Js Ts 5d 4h', undefined, 'pay 5000'],
  ['progressive', 'As Ks Qs Js Ts 5d 5h', undefined, 'pay 50000'],
  ['progressive', 'As Ad 7s 4s 2s Qd Qh', undefined, 'nothing'],
] as const)('%s with %s, and the dealer %s, is due: %s', (preset, player, dealer, due) => {
  expect(resultOf(BET_PRESETS[preset], player, dealer)).toBe(due);
});

test.each([
  ['9c 9d 9h 9s 2c Kd Qh', 'pay 300'],
  ['9c 9d 5h 5s 2c Kd Kh', 'pay 40'],
  ['Ac Ad 5h 4s 2c 8d 8h', 'pay 7.5'],
  ['Ac Ad 5h 4s 2c 7d 7h', 'tie 0'],
  // A foul has no Low to be paid on.
  ['Ac Jd 5h 4s 2c 8d 8h', 'take 0'],
])('a house’s own bet with %s is due: %s', (player, due) => expect(resultOf(LUCKY_PAIRS, player)).toBe(due));

describe('slips at a listed bet', () => {
  const at = (reason: string) => Trainee.find(dueFor(reason), WIN, only(LUCKY_PAIRS));
  const bet = 'side-1';

  test.each([
    ['odds', 'take', 'wrong-result side'],
    ['push', 'take', 'wrong-result side'],
    ['sum', 'tie', 'wrong-result side'],
    ['capped', 'pay', 'wrong-pay side'],
  ] as const)('a line of %s met with %s', (reason, type, mark) => {
    const trainee = at(reason);
    expect(marksOf(trainee.do({ type, place: trainee.place, bet, sum: 50_000 } as PaiGowMove))).toEqual([mark]);
  });

  test('the mark names the bet and the line', () => {
    const trainee = at('sum');
    trainee.do({ type: 'take', place: trainee.place, bet });
    expect(wordsOf(trainee.state).join(' ')).toMatch(
      /You took the Lucky Pairs bet.*“Three pairs”. It pays a fixed \$40/,
    );
  });

  test('one seat’s side bets go in any order, and bets on the dealer’s cards in one sweep', () => {
    const house = { sideBets: [BET_PRESETS.insurance, BET_PRESETS['tiger-9']] };
    const trainee = Trainee.find(
      (_, state) => paiGow.advise(state).id === 'open-seat' && sideResults(state).every(({ due }) => due === 'take'),
      MACHINE,
      house,
    );
    for (const { place, wager } of sideResults(trainee.state).toReversed())
      if (wager === 'side-2') trainee.do({ type: 'take', place, bet: wager });
    trainee.until(
      (move) =>
        'bet' in move &&
        move.bet === 'fortune' &&
        trainee.state.places[move.place]?.player?.sideBets[bet] !== undefined,
    );
    const { place } = trainee;
    expect(trainee.do({ type: 'take', place, bet }).state.places[place]?.player?.sideBets[bet]?.result).toBe('taken');
    expect(marksOf(trainee)).toEqual([]);
  });

  test('a bet outside its limits stops the deal, and a good one may not be refused', () => {
    const trainee = new Trainee({ ...MACHINE, incidents: ['side-limits'] }, only(LUCKY_PAIRS)).until('refuse-side');
    const refusal = trainee.next;
    expect(marksOf(trainee.do({ type: 'load' }, refusal, refusal))).toEqual(['side-limits', 'needless-call refuse']);
  });
});

describe('the progressive', () => {
  const table = (scenario: Partial<Scenario> = {}) => new Trainee({ ...MACHINE, players: 6, ...scenario }, PROGRESSIVE);
  const sensors = ({ places }: PaiGowState) => places.flatMap(({ player }) => player?.sideBets['side-1'] ?? []);

  test('its bets are racked before the deal, and their lights stay on', () => {
    const { state } = table().until('load');
    expect(sensors(state).length).toBeGreaterThan(1);
    expect(sensors(state).every(({ bet, lit }) => bet === 0 && lit)).toBe(true);
    expect(state.rack).toBe(sensors(state).length * 500);
  });

  test('each step that is early or left out is marked', () => {
    expect(marksOf(table().do({ type: 'lock-in' }))).toEqual(['lock-in early']);
    expect(marksOf(table().until('lock-in').do({ type: 'load' }))).toEqual(['lock-in missed']);
    expect(marksOf(table().through('rack-sensor').do({ type: 'load' }))).toEqual(['lock-in unracked']);
    const rack = table().until('rack-sensor').next;
    expect(marksOf(table().until('lock-in').do(rack))).toEqual(['lock-in unlocked']);
  });

  test('a wrong display is for the floor, and a right one is not', () => {
    const rack = table().until('rack-sensor').next;
    expect(
      marksOf(
        table({ incidents: ['sensor-fault'] })
          .until(calls('floor'))
          .do(rack),
      ),
    ).toEqual(['lock-in display']);
    expect(marksOf(table().until('rack-sensor').do({ type: 'call', call: 'floor' }))).toEqual(['needless-call floor']);
  });

  test('a share of the meter is paid by the floor, and never from the rack', () => {
    const trainee = Trainee.find(dueFor('share'), WIN, PROGRESSIVE);
    const { place, win } = sideResults(trainee.state)[0]!;
    const { rack } = trainee.state;
    expect(trainee.next).toEqual({ type: 'call', call: 'floor' });
    trainee.do({ type: 'pay', place, bet: 'side-1', sum: win }, trainee.next);
    expect(trainee.state.rack).toBe(rack);
    expect(marksOf(trainee)).toEqual(['wrong-pay meter']);
  });

  test('a light alone wins nothing', () => {
    const trainee = table().until('gather');
    const place = trainee.state.places.findIndex(({ player }) => player?.sideBets['side-1']?.result === null);
    expect(marksOf(trainee.do({ type: 'pay', place, bet: 'side-1', sum: 1000 }))).toEqual(['wrong-pay noWin']);
  });
});

describe('four of a kind or better', () => {
  const scenario = { ...MACHINE, players: 4, fortuneHand: 'four-of-a-kind' } as const;
  const opensIt = (move: PaiGowMove, { plan }: PaiGowState) =>
    move.type === 'open' &&
    opensSeat(move) &&
    move.place === plan.players[0]?.place &&
    fortuneHand(plan.hands[move.place]!) === 'four-of-a-kind';

  test('waits for the other seats, and comes before Envy', () => {
    const trainee = Trainee.find(opensIt, scenario, { envyWaits: true });
    const [{ place }, from] = [trainee, trainee.actions.length];
    expect(trainee.finish()).toEqual([]);
    const settled = trainee.actions
      .slice(from)
      .flatMap((move) =>
        ['take', 'tie', 'pay'].includes(move.type) && 'place' in move
          ? ['bet' in move && move.bet === 'envy' ? 'E' : move.place === place ? 'W' : 'o']
          : [],
      );
    expect(settled.join('')).toMatch(/^o{3,}WWE*$/);
  });

  test('is out of turn if it is settled at once', () => {
    const waiting = Trainee.find(opensIt, scenario, { envyWaits: true });
    const inTurn = Trainee.find(opensIt, scenario).through('open').next;
    expect(marksOf(waiting.through('open').do(inTurn))).toEqual(['settle-order envy-waits']);
  });
});

test('with the nine-high push, no player banks or pays commission, and a nine-high Low pushes every bet', () => {
  const dealt = (hand: string) =>
    new Trainee({ players: 6, bank: 'player', dealerHand: parseHand(hand) }, { variant: 'nine-high' }).state;
  expect(mainResults(dealt('Kc Kd 9h 7s 5c 3d 2h')).map(({ due }) => due)).toEqual(Array(6).fill('tie'));
  const results = mainResults(dealt('Qc Td 8h 6s 5c 3d 2h'));
  expect(results.some(({ due }) => due === 'pay')).toBe(true);
  expect(results.map(({ commission }) => commission)).toEqual(Array(6).fill(0));
});

test('a queen-high house can go back to the ordinary game for a round that a player banks', () => {
  const scenario = { players: 6, dealerHand: parseHand('Qc Td 8h 6s 5c 3d 2h') };
  const house = { variant: 'queen-high', bankedGame: 'standard' } as const;
  const pushed = ({ state }: Trainee) => mainResults(state).some(({ reason }) => reason === 'queen-high');
  const banked = Trainee.find((move) => move.type === 'pay' && move.place > 0, { ...scenario, bank: 'player' }, house);
  expect(pushed(banked)).toBe(false);
  expect(paiGow.advise(banked.state).facts?.commission).toBeGreaterThan(0);
  expect(pushed(new Trainee(scenario, house))).toBe(true);
  expect(pushed(new Trainee({ ...scenario, bank: 'player' }, { variant: 'queen-high' }))).toBe(true);
});

describe('a house file', () => {
  const line = LUCKY_PAIRS.lines[1]!;
  const withLine = (changes: object) => [{ ...BET_PRESETS.insurance, lines: [{ ...line, ...changes }] }];

  test.each([
    ['sideBets.0.lines.0.when.0.hand', withLine({ when: [{ hand: 'flush', in: 'low' }] }), 'tooFewCards'],
    ['sideBets.0.lines.0', withLine({ both: true }), 'bothPaiGow'],
    ['sideBets.0.lines', withLine({ pays: 'share', amount: 10 }), 'paysOfBet'],
    ['sideBets.0.envyFrom', withLine({ envy: 500 }), 'envyLines'],
    ['sideBets.0.envyFrom', [{ ...LUCKY_PAIRS, reads: 'dealer' }], 'envyUnearned'],
    ['sideBets.0.limits', [{ ...BET_PRESETS.progressive, limits: LUCKY_PAIRS.limits }], 'fixedStake'],
    ['sideBets', [LUCKY_PAIRS, LUCKY_PAIRS], 'sameBetName'],
    ['sideBets', [BET_PRESETS.progressive, { ...BET_PRESETS.progressive, name: 'Two' }], 'oneProgressive'],
    ['sideBets', [BET_PRESETS['fortune-1']], 'besideFortune'],
  ])('is refused at %s', (field, sideBets, cause) => {
    const read = () => parseHouse({ ...DEFAULT_HOUSE, sideBets }, houseRules);
    expect(read).toThrow(InputError);
    expect(read).toThrow(`"house.${field}"`);
    expect(read).toThrow(cause);
    expect(hasWords(`refusal.rule.${cause}`)).toBe(true);
  });
});

describe('in random houses', () => {
  const rounds = fc
    .tuple(houses, scenarios, fc.string({ maxLength: 6 }))
    .map(([house, scenario, seed]) => paiGow.start(house, { ...scenario, sideBets: true }, seed));

  test('a link holds the house whole', () => {
    fc.assert(
      fc.property(withSideBets(fc.constant(DEFAULT_HOUSE)), (house) => {
        expect(unpackHouse(packHouse(house, houseRules), houseRules)).toEqual(house);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('the perfect round earns no mark, and the coach has words for every moment of it', () => {
    fc.assert(
      fc.property(rounds, (first) => {
        const lines: string[] = [];
        const { state } = playPerfectly(paiGow, first, (_, now) => {
          const advice = paiGow.advise(now);
          if (!['bets', 'settle', 'side-bets'].includes(advice.step)) return false;
          const hints = problemsOf(now, false).flatMap((problem) =>
            problem.hints.flatMap(({ sentences }) => sentences),
          );
          lines.push(narration(paiGow, now), ...[...coachPhrases(advice), ...hints].map(say));
          return false;
        });
        expect([state.complete, state.marks, lines.filter((line) => UNFILLED.test(line))]).toEqual([true, [], []]);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('leaving out any one move of a side bet earns a mark', () => {
    const ofSideBets = ['side-bet', 'side-limits', 'lock-in', 'rack-sensors', 'envy-button', 'envy', 'fortune'];
    fc.assert(
      fc.property(rounds, (first) => {
        const steps: { state: PaiGowState; action: NonNullable<ReturnType<typeof next>> }[] = [];
        const next = (state: PaiGowState) => perfectAction(paiGow, state);
        for (let state = first, action = next(state); action; state = paiGow.step(state, action), action = next(state))
          steps.push({ state, action });
        steps.forEach(({ state }, at) => {
          if (!ofSideBets.includes(paiGow.advise(state).id)) return;
          const without = steps
            .slice(at + 1)
            .reduce((now, { action }) => (now.marks.length > 0 ? now : paiGow.step(now, action)), state);
          expect(without.marks, paiGow.advise(state).id).not.toEqual([]);
        });
      }),
      { seed: 2, numRuns: 120 },
    );
  });

  test('any meddling leaves a round that can be finished, with every mark explained', () => {
    const [place, bet] = [fc.integer({ min: 0, max: 6 }), fc.constantFrom('side-1', 'side-2', 'side-3')];
    const type = fc.constantFrom('take', 'tie', 'pool', 'pay', 'refuse-side', 'rack-sensor', 'lock-in');
    const sideMoves = fc.infiniteStream(fc.record({ type, place, bet, sum: fc.constant(1000) }));
    fc.assert(
      fc.property(rounds, meddling, sideMoves, (first, bursts, more) => {
        let state = first;
        for (const { right, any } of bursts) {
          const until = state.actions + right;
          state = playPerfectly(paiGow, state, (_, now) => now.actions >= until).state;
          for (const move of [...any, ...more.take(3)])
            state = paiGow.step(state, { ...(move as PaiGowMove), at: state.clock + 300 });
        }
        state = playPerfectly(paiGow, state).state;
        expect([state.complete, wordsOf(state).filter((line) => UNFILLED.test(line))]).toEqual([true, []]);
      }),
      { seed: 3, numRuns: 120 },
    );
  });

  test('an audition can be set', () => {
    fc.assert(
      fc.property(houses, (house) => {
        const items = examiner.generateItems(examiner.builtIn('audition', house), house, 'paper');
        expect(items.filter(({ scenario }) => scenario.incidents?.includes('side-win')).length > 0).toBe(
          house.sideBets !== undefined,
        );
      }),
      { seed: 4, numRuns: 15 },
    );
  });
});

test('an audition pays each listed bet, and an exam cannot ask for a bet that the house lacks', () => {
  const blueprint = examiner.builtIn('audition', FOUR_BETS);
  const asked = examiner.generateItems(blueprint, FOUR_BETS, 'paper').flatMap(({ scenario }) => scenario.sideBet ?? []);
  expect(asked.toSorted()).toEqual(['side-1', 'side-2', 'side-3']);
  expect(() => examiner.generateItems(blueprint, DEFAULT_HOUSE, 'paper')).toThrow('noRoomForIncident');
});
