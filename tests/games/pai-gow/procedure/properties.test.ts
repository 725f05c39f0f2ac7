import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { perfectAction, replay } from '../../../../src/engine/round';
import { describeBanking, describeProcedure } from '../../../../src/games/pai-gow/course/describe';
import { costOf } from '../../../../src/games/pai-gow/procedure/cost';
import { actionSchema, paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { bankersShare } from '../../../../src/games/pai-gow/procedure/phases/bank-net';
import { stakeOf } from '../../../../src/games/pai-gow/procedure/players';
import type { PaiGowState } from '../../../../src/games/pai-gow/procedure/state';
import { hasWords, say, t } from '../../../../src/i18n';
import { houses, meddling, scenarios } from './arbitraries';
import '../../../../src/games/pai-gow/words/en';

const seeds = fc.string({ maxLength: 8 });
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

/** Checks every round that meddling makes, finished off by the perfect dealer. */
function forMeddledRounds(numRuns: number, check: (states: PaiGowState[], actions: never[]) => void) {
  fc.assert(
    fc.property(houses, scenarios, seeds, meddling, (house, scenario, seed, bursts) => {
      const states = [freeze(paiGow.start(house, scenario, seed))];
      const actions: never[] = [];
      const take = (action: unknown) => {
        if (!action) return;
        actions.push(action as never);
        states.push(freeze(paiGow.step(states.at(-1)!, action as never)));
      };
      for (const { right, any } of bursts) {
        for (let i = 0; i < right; i++) take(perfectAction(paiGow, states.at(-1)!));
        for (const move of any) take({ ...move, at: states.at(-1)!.clock + 300 });
      }
      for (let i = 0; i < 800 && !states.at(-1)!.complete; i++) take(perfectAction(paiGow, states.at(-1)!));
      check(states, actions);
    }),
    { seed: 1, numRuns },
  );
}

test('the perfect dealer never earns a mark, whichever right move it picks', () => {
  fc.assert(
    fc.property(houses, scenarios, seeds, fc.infiniteStream(fc.nat(5)), (house, scenario, seed, choices) => {
      let state = paiGow.start(house, scenario, seed);
      for (let i = 0; i < 800 && !state.complete; i++) {
        const due = paiGow.due(state);
        state = paiGow.step(state, { ...due[choices.next().value % due.length]!, at: state.clock + 500 });
      }
      expect(state.marks).toEqual([]);
      expect(state.complete).toBe(true);
    }),
    { seed: 1, numRuns: 600 },
  );
});

test('any actions leave a round that can be finished, with no earlier state changed', () => {
  forMeddledRounds(300, (states) => expect(states.at(-1)?.complete).toBe(true));
});

test('no card or cent appears or vanishes', () => {
  forMeddledRounds(150, (states) => {
    const cards = states.map(
      ({ deck, stacks, places, holder, plan }) =>
        deck.cards -
        (plan.fault?.inDeck ?? 0) +
        holder +
        sum(stacks.map((stack) => stack.cards)) +
        sum(places.map(({ hand }) => hand?.cards.length ?? 0)),
    );
    expect(new Set(cards)).toEqual(new Set([53]));
    const { plan, places, rack, bank } = states.at(-1)!;
    expect(new Set([...plan.hands.flat(), ...plan.stub]).size).toBe(53);
    const players = places.flatMap(({ player }) => (player ? [player] : []));
    const wagers = [
      ...players,
      ...players.flatMap((player) => [player.fortune, ...Object.values(player.sideBets)]),
      bank?.houseBet,
    ];
    const onTable =
      sum(wagers.map((wager) => (wager ? wager.bet + wager.paid : 0))) + sum(players.map((player) => player.envyPaid));
    const bankersGain = bank?.cleared ? bankersShare(bank) - bank.commission : bank ? bank.pool - bank.paidIn : 0;
    const stakes = sum(places.map((_, place) => stakeOf(states.at(-1)!, place)));
    expect(rack + onTable + bankersGain).toBe(
      stakes +
        sum(
          plan.players.flatMap(({ fortune, sideBets = {} }) => [
            fortune,
            ...Object.values(sideBets).map(({ stake }) => stake),
          ]),
        ),
    );
  });
});

test('a replay of the stored actions gives the same round', () => {
  forMeddledRounds(60, (states, actions) => {
    const last = states.at(-1)!;
    const stored = v.parse(v.array(actionSchema), JSON.parse(JSON.stringify(actions)));
    expect(replay(paiGow, { ...last, actions: stored })).toEqual(last);
  });
});

test('everything that the table says has its words, with every blank filled', () => {
  const lines = new Set<string>();
  const seen = new Set<string>();
  forMeddledRounds(250, (states) => {
    const { house, scenario } = states[0]!;
    const phrases = states.flatMap((state) => {
      const advice = paiGow.advise(state);
      const watch = `${advice.key}Watch`;
      return [
        advice,
        { key: `paiGow.step.${advice.step}`, facts: {} },
        ...(hasWords(watch) ? [{ ...advice, key: watch }] : []),
        ...state.said,
        ...state.slips.flatMap(({ mark }) => costOf(mark)),
        ...state.slips.flatMap(({ mark }) =>
          ['title', 'did', 'due', 'why'].map((part) => ({ key: `paiGow.mark.${mark.id}.${part}`, facts: mark.facts })),
        ),
      ];
    });
    for (const phrase of [...phrases, ...describeBanking(house), ...describeProcedure(house, scenario.shuffle)]) {
      const kind = `${phrase.key} ${String(phrase.facts?.case)} ${Object.keys(phrase.facts ?? {}).join()}`;
      if (!seen.has(kind)) lines.add(say(phrase));
      seen.add(kind);
    }
  });
  expect(lines.size).toBeGreaterThan(150);
  expect([...lines].filter((line) => /paiGow\.|{{|undefined|NaN| {2}| [.,]/.test(line))).toEqual([]);
  expect(t('paiGow.mark.too-few-shakes.did', { count: 2 })).toBe('You shook the cup 2 times.');
});
