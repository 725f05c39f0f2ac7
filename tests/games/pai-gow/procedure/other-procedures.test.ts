import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gradeOf } from '../../../../src/certify/attempt/result';
import { judgeAttempt } from '../../../../src/certify/grading/judge-attempt';
import { dealExercise, exercisesOf } from '../../../../src/engine/course';
import { perfectAction, playPerfectly } from '../../../../src/engine/round';
import { readHouse } from '../../../../src/formats/house-file';
import { checklist } from '../../../../src/games/pai-gow/course/checklist';
import { problemsOf } from '../../../../src/games/pai-gow/course/coach/hints';
import { compareSteps } from '../../../../src/games/pai-gow/course/compare-steps';
import { course } from '../../../../src/games/pai-gow/course/course';
import { describeBanking, describeProcedure } from '../../../../src/games/pai-gow/course/describe';
import { machineSteps } from '../../../../src/games/pai-gow/course/machine-steps';
import { DEALING_OPTIONS } from '../../../../src/games/pai-gow/procedure/dealing-options';
import { DEFAULT_HOUSE, HOUSES, type House } from '../../../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../../../src/games/pai-gow/procedure/house-rules';
import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { phrasebook } from '../../../../src/games/pai-gow/ui/learning/phrasebook';
import { stream } from '../../../../src/engine/random';
import { hasWords, say } from '../../../../src/i18n';
import { attemptAt, examOf, PAI_GOW } from '../../../certify/attempts';
import { moves, scenarios, usualHouses } from './arbitraries';
import { dealingMoves, withDealingOptions } from './dealing-arbitraries';
import { DEALING_CASES } from './dealing-slips';
import { calls, opensOwn, Trainee } from './trainee';
import '../../../../src/games/pai-gow/ui/learning';
import '../../../../src/games/pai-gow/words/en';
import '../../../../src/games/pai-gow/words/en/dealing-course';
import '../../../../src/games/pai-gow/words/en/exam';
import '../../../../src/games/pai-gow/words/en/glossary';
import '../../../../src/games/pai-gow/words/en/hints';
import '../../../../src/games/pai-gow/words/en/ideas';
import '../../../../src/games/pai-gow/words/en/learning';
import '../../../../src/i18n/input-errors';

const { maryland } = HOUSES;
const houses = withDealingOptions(usualHouses);
const seeds = fc.string({ maxLength: 8 });
const UNFILLED = /paiGow\.|{{|undefined|NaN/;

/** The kinds of move in a perfect deal, each run of one kind given once. */
function order(house: Partial<House>, shuffle: 'hand' | 'machine' = 'hand'): string {
  const trainee = new Trainee({ shuffle, extent: 'deal' }, house);
  expect(trainee.finish()).toEqual([]);
  const types = trainee.actions.map((move) => (move.type === 'call' ? move.call : move.type));
  return types.filter((type, at) => type !== 'wait' && type !== types[at - 1]).join(' ');
}

describe('the order of a round', () => {
  const THROW = 'shake set-down lift-lid call-number deliver cover shake put-away';

  test('in Maryland, a hand shuffle is cut and dealt from a shoe, with the bets closed', () => {
    expect(order(maryland)).toBe(`shuffle cut load-shoe no-more-bets deal spread discard push turn ${THROW}`);
  });

  test('in Maryland, a machine shuffle is not cut, and is dealt from the hand', () => {
    expect(order(maryland, 'machine')).toBe(
      `shuffle load press unload no-more-bets deal spread discard push turn ${THROW}`,
    );
  });

  test('a generator takes the place of the dice, and the stacks stay', () => {
    expect(order({ generator: true })).toBe(
      'shuffle deal spread discard push turn no-more-bets generate call-number deliver',
    );
  });

  test('card by card, the number comes first and there are no stacks to mark', () => {
    expect(order({ cardByCard: true })).toBe(
      'shuffle shake set-down no-more-bets lift-lid call-number deal spread discard cover shake put-away',
    );
  });
});

test('card by card, 49 cards go round from the counted place', () => {
  const trainee = new Trainee({}, { cardByCard: true, generator: true }).until('spread');
  const first = trainee.state.machine.number! - 1;
  expect(trainee.state.deck.strokes).toEqual(Array.from({ length: 49 }, (_, card) => (first + card) % 7));
  expect(trainee.state.places.map(({ hand }) => hand?.cards.length)).toEqual([7, 7, 7, 7, 7, 7, 7]);
});

test('where the bets close first, a bet that changes in the deal has to be refused', () => {
  const trainee = new Trainee({ incidents: ['late-bet'] }, maryland).until('refuse');
  expect(trainee.state.deck.strokes.length).toBeLessThan(49);
  expect(trainee.skipThrough(opensOwn).finish()).toEqual(['late-bet']);
});

test('an accepted bet outside the limits is paid or lost in full', () => {
  const results = new Set<string>();
  for (let seed = 0; seed < 20; seed++) {
    const house = { ...maryland, commission: { ...maryland.commission, percent: 0 } };
    const trainee = new Trainee({ incidents: ['bet-outside-limits'] }, house, `${seed}`).until('refuse').wait();
    const { place } = trainee;
    const { bet } = trainee.state.places[place]!.player!;
    expect(bet < 500 || bet > 50_000).toBe(true);
    expect(trainee.skipThrough(({ type }) => type === 'deal').finish()).toEqual(['bet-outside-limits']);
    const player = trainee.state.places[place]!.player!;
    results.add(player.result!);
    expect([player.bet, player.paid]).toEqual({ paid: [bet, bet], tied: [bet, 0], taken: [0, 0] }[player.result!]);
  }
  expect(results.size).toBe(3);
});

test('a bet outside the limits can still be refused once the deck is in the shoe', () => {
  const trainee = new Trainee({ incidents: ['bet-outside-limits'] }, maryland).until('refuse').wait();
  expect(trainee.skipThrough(({ type }) => type === 'load-shoe').finish()).toEqual([]);
});

test('the deck is removed only when no hand has six or eight cards, and the round is void either way', () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 16; seed++) {
    const fault = seed % 2 ? 'three-left' : 'five-left';
    const trainee = new Trainee({ incidents: [fault] }, maryland, `${seed}`).through(calls('floor'));
    const odd = trainee.state.stacks.map(({ cards }) => cards).filter((cards) => cards !== 7);
    trainee.until(({ type }) => type !== 'search');
    seen.add(`${fault} [${odd.join()}] ${trainee.next.type}`);
    expect(trainee.do(trainee.next).state.deal).toBe(1);
  }
  expect([...seen].sort()).toEqual([
    'five-left [6] discard',
    'five-left [] remove-deck',
    'three-left [8] discard',
    'three-left [] remove-deck',
  ]);
});

test('the bank is offered from the right until a player takes it', () => {
  const offered = (trainee: Trainee) =>
    trainee.until('deal').actions.flatMap((move) => (move.type === 'offer-bank' ? move.place : []));
  const passing = new Trainee({ players: 5 }, { offerBank: true });
  expect(offered(passing)).toEqual(passing.seated);
  const banked = new Trainee({ players: 5, bank: 'player' }, { offerBank: true });
  expect(offered(banked)).toEqual(banked.seated.filter((place) => place <= banked.state.bank!.place));
});

test.each(DEALING_CASES)('%s is explained as %s', (_slip, id, _severity, _then, variant, make) => {
  const trainee = make();
  expect(trainee.finish()).toEqual([id]);
  const { facts } = trainee.state.marks[0]!;
  expect(facts.case).toBe(variant);
  for (const part of ['title', 'did', 'due', 'why'])
    expect(say({ key: `paiGow.mark.${id}.${part}`, facts })).not.toMatch(UNFILLED);
});

test.each([
  ['shoe', maryland, 'load-shoe', { type: 'deal', slot: 0 }],
  ['machine-deck', maryland, 'load', { type: 'deal', slot: 0 }],
  ['stub-search', maryland, 'search', { type: 'discard' }],
  ['read', { ...DEFAULT_HOUSE, generator: true }, 'call-number', { type: 'call-number', number: 9 }],
  ['bank-offer', { ...DEFAULT_HOUSE, offerBank: true }, 'offer-bank', { type: 'deal', slot: 0 }],
] as const)('a dealer who always slips at %s fails the audition for it', (criterion, house, due, instead) => {
  const slipped = new Set<number>();
  const attempt = attemptAt(examOf({}, PAI_GOW, house), 'habit', PAI_GOW, ({ type }, item) =>
    type === due && !slipped.has(item) && slipped.add(item) ? instead : undefined,
  );
  const grade = gradeOf({ ...attempt, outcomes: judgeAttempt(attempt, PAI_GOW).outcomes, ending: 'finished' });
  const faulty = grade.competences.flatMap(({ criteria }) => criteria.filter(({ fault }) => fault).map(({ id }) => id));
  expect([grade.passed, faulty]).toEqual([false, [criterion]]);
});

test('a house that offers a bank which nobody may take is refused', () => {
  const file = houseRules.serialize({ ...DEFAULT_HOUSE, offerBank: true, banking: 'off' });
  expect(() => readHouse(file, houseRules)).toThrow(
    expect.objectContaining({ facts: expect.objectContaining({ field: 'house.offerBank', reason: 'noBankToOffer' }) }),
  );
});

test.each([
  [DEFAULT_HOUSE, 2, 9, 'load number packets machineStub'],
  [maryland, 3, 4, 'shuffler'],
  [{ ...DEFAULT_HOUSE, stubSearch: true }, 2, 10, 'load number packets machineStub stubSearch'],
] as const)('the card says which steps the machine takes the place of', (house, first, last, ids) => {
  const steps = machineSteps(house);
  expect([steps.first, steps.last, steps.lines.map(({ id }) => id).join(' ')]).toEqual([first, last, ids]);
});

test.each(DEALING_OPTIONS)('Compare shows that %s is switched on', (option) => {
  expect(compareSteps(DEFAULT_HOUSE, { ...DEFAULT_HOUSE, [option]: true }).filter(({ to }) => to)).not.toEqual([]);
});

describe('in houses that mix every setting', () => {
  test('the perfect dealer earns no mark, whichever right move it picks', () => {
    fc.assert(
      fc.property(houses, scenarios, seeds, fc.infiniteStream(fc.nat(6)), (house, scenario, seed, choices) => {
        let state = paiGow.start(house, scenario, seed);
        for (let i = 0; i < 1000 && !state.complete; i++) {
          const due = paiGow.due(state);
          state = paiGow.step(state, { ...due[choices.next().value % due.length]!, at: state.clock + 500 });
        }
        expect(state.marks).toEqual([]);
        expect(state.complete).toBe(true);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('leaving out one move earns a mark, or leaves the round unfinished', () => {
    // Lifting the lid also sets the cup down, and a hand of seven need not be counted once the wrong one is found.
    const NOT_NEEDED = ['wait', 'set-down', 'search'];
    fc.assert(
      fc.property(houses, scenarios, seeds, (house, scenario, seed) => {
        const states = [paiGow.start(house, { ...scenario, extent: 'deal' }, seed)];
        const actions = [];
        for (let next; (next = perfectAction(paiGow, states.at(-1)!)); actions.push(next))
          states.push(paiGow.step(states.at(-1)!, next));
        actions.forEach((left, at) => {
          const voided = states[at]!.deal !== states.at(-1)!.deal;
          if (NOT_NEEDED.includes(left.type) || voided || (left.type === 'deal' && at % 9 > 0)) return;
          const rest = actions.slice(at + 1).reduce(paiGow.step, states[at]!);
          // Gathering says that the dealer has finished.
          const end = paiGow.step(rest, { type: 'gather', at: rest.clock });
          const unfinished = !end.complete && at === actions.length - 1;
          expect(end.marks.length > 0 || unfinished, `${left.type} at ${at}`).toBe(true);
        });
      }),
      { seed: 1, numRuns: 80, endOnFailure: true },
    );
  });

  test('any moves leave a round that can be finished, and all that is said has its words', () => {
    const bursts = fc.array(
      fc.record({ right: fc.nat(20), any: fc.array(fc.oneof(moves, moves, dealingMoves), { maxLength: 4 }) }),
      { minLength: 4, maxLength: 25, size: 'max' },
    );
    const seen = new Set<string>();
    fc.assert(
      fc.property(houses, scenarios, seeds, bursts, (house, scenario, seed, all) => {
        let state = paiGow.start(house, scenario, seed);
        const take = (action) => {
          state = action ? paiGow.step(state, action) : state;
          const advice = paiGow.advise(state);
          const watch = { ...advice, key: `${advice.key}Watch` };
          const slips = state.slips.flatMap(({ mark, then }) => [
            ...['title', 'did', 'due', 'why'].map((part) => ({
              key: `paiGow.mark.${mark.id}.${part}`,
              facts: mark.facts,
            })),
            ...(then === 'stands' ? [{ key: `paiGow.advice.follows.${mark.id}`, facts: mark.facts }] : []),
          ]);
          for (const phrase of [
            advice,
            ...(hasWords(watch.key, watch.facts) ? [watch] : []),
            ...state.said,
            ...slips,
          ]) {
            const kind = `${phrase.key} ${String(phrase.facts?.case)}`;
            if (!seen.has(kind)) expect(say(phrase)).not.toMatch(UNFILLED);
            if (!seen.has(kind) && phrase === advice)
              expect(JSON.stringify(problemsOf(state, false))).not.toMatch(/NaN/);
            seen.add(kind);
          }
        };
        for (const { right, any } of all) {
          for (let i = 0; i < right; i++) take(perfectAction(paiGow, state));
          for (const move of any) take({ ...move, at: state.clock + 300 });
        }
        for (let i = 0; i < 1000 && !state.complete; i++) take(perfectAction(paiGow, state));
        expect(state.complete).toBe(true);
      }),
      { seed: 1, numRuns: 250, endOnFailure: true },
    );
  });

  test('an audition can be set, and a perfect dealer passes it', () => {
    for (const [at, house] of [maryland, ...fc.sample(houses, { seed: 1, numRuns: 10 })].entries()) {
      const attempt = attemptAt(examOf({}, PAI_GOW, house), `${at}`);
      const grade = gradeOf({ ...attempt, outcomes: judgeAttempt(attempt, PAI_GOW).outcomes, ending: 'finished' });
      expect([grade.passed, grade.score]).toEqual([true, 100]);
      const tested = grade.competences.flatMap(({ criteria }) => criteria.map(({ id }) => id));
      const has = (id: string) => tested.includes(id);
      expect([has('shake'), has('head-tail'), has('shoe'), has('stub-search'), has('read'), has('count')]).toEqual([
        !house.generator,
        !house.cardByCard,
        house.shoe === true,
        house.stubSearch === true,
        true,
        true,
      ]);
    }
  }, 60_000);

  test('every exercise on dealing that a house has can be dealt, and has its task', () => {
    const lessons = course.lessons.filter(
      ({ id, unit }) => unit === 'deal' || /who-banks|banker-deal|incidents/.test(id),
    );
    for (const options of [
      maryland,
      ...fc.sample(withDealingOptions(fc.constant(DEFAULT_HOUSE)), { seed: 2, numRuns: 12 }),
    ]) {
      for (const make of lessons.flatMap(exercisesOf).filter((each) => each(options, stream('usable')))) {
        const dealt = dealExercise(paiGow, options, make, 'lesson');
        expect(dealt, JSON.stringify(make(options, stream('usable')))).not.toBeNull();
        expect(hasWords(`paiGow.task.${dealt!.span.from}`), dealt!.span.from).toBe(true);
        expect(playPerfectly(paiGow, paiGow.start(dealt!.house, dealt!.scenario, dealt!.seed)).state.marks).toEqual([]);
      }
    }
  }, 60_000);
});

test.each([
  ['dice', { generator: true }, /\b(dice|die|cup|lid|shake)\b/i],
  ['stacks', { cardByCard: true }, /\b(stacks?|Head|Tail)\b/],
  ['packets', { machineShufflesOnly: true }, /(?<!small )\bpackets?\b/i],
] as const)('a house with no %s is taught none', (_, options, word) => {
  const house = { ...DEFAULT_HOUSE, ...options };
  const taken = course.lessons.filter((lesson) => exercisesOf(lesson).some((make) => make(house, stream('usable'))));
  const sentences = [
    ...taken.flatMap((lesson) => [
      { key: `paiGow.lesson.${lesson.id}.title` },
      { key: `paiGow.lesson.${lesson.id}.about` },
      ...lesson.ideas(house).flatMap(({ says }) => says),
    ]),
    ...describeProcedure(house, 'hand'),
    ...describeProcedure(house, 'machine'),
    ...describeBanking(house),
    ...phrasebook(house).phrases.map(({ speech }) => speech),
    ...checklist(house, { shuffle: 'hand', extent: 'full', events: 'quiet' }).flatMap(({ slips }) =>
      slips
        .filter(({ step }) => step !== 'hand-skill')
        .map(({ mark, case: variant }) => ({ key: `paiGow.mark.${mark}.title`, facts: { case: variant } })),
    ),
  ];
  expect(sentences.map(say).filter((sentence) => word.test(sentence))).toEqual([]);
});
