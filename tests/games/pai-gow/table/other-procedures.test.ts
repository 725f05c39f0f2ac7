import fc from 'fast-check';
import { expect, test } from 'vitest';
import { perfectAction } from '../../../../src/engine/round';
import { centre, pointBetween } from '../../../../src/felt/geometry';
import { DEFAULT_HOUSE, HOUSES } from '../../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { paiGowTable } from '../../../../src/games/pai-gow/table/scene/definition';
import { withDealingOptions } from '../procedure/dealing-arbitraries';
import { Trainee } from '../procedure/trainee';
import { PaiGowHarness, SIZES } from './harness';

const HOUSES_TRIED = fc.sample(withDealingOptions(fc.constant({ ...DEFAULT_HOUSE, cut: 'banker-first' })), {
  seed: 3,
  numRuns: 10,
});
const OFF_THE_TABLE = ['wait', 'call', 'call-number'];

test.each([...SIZES, [390, 640] as const])(
  'at %i by %i, Show me makes each move of the deal, and nothing is hidden',
  (width, height) => {
    for (const [at, house] of [HOUSES.maryland, ...HOUSES_TRIED].entries()) {
      const shuffle = (at + width / 10) % 2 < 1 ? 'hand' : 'machine';
      const scenario = {
        shuffle,
        extent: 'deal',
        events: 'quiet',
        bank: at % 3 ? 'house' : 'player',
        incidents: ['five-left'],
        players: 6,
      } as const;
      let state = paiGow.start(house, scenario, `${width}-${at}`);
      for (
        let next = perfectAction(paiGow, state);
        next;
        state = paiGow.step(state, next), next = perfectAction(paiGow, state)
      ) {
        const move = paiGow.due(state)[0]!;
        if (OFF_THE_TABLE.includes(move.type) || (move.type === 'deal' && state.deck.strokes.length % 21 > 0)) continue;
        const harness = new PaiGowHarness(state, [width, height]);
        const { things, sprites } = harness.layer;
        const where = `${state.seed} ${move.type}`;
        expect(
          things.filter(({ id, box }) => harness.finger.thingAt(centre(box))?.id !== id).map(({ id }) => id),
          where,
        ).toEqual([]);
        expect(new Set(sprites.map(({ id }) => id)).size, where).toBe(sprites.length);
        for (const stroke of paiGowTable.demonstrate(harness.view, harness.layer, move)!.strokes)
          harness.stroke(stroke, 30);
        expect(harness.moves[0], where).toEqual(move);
      }
    }
  },
  60_000,
);

test.each(SIZES)('at %i by %i, one stroke round the table deals all 49 cards', (width, height) => {
  for (const delivery of ['clockwise', 'counter-clockwise'] as const) {
    const trainee = new Trainee({}, { cardByCard: true, shoe: true, delivery }).until('deal');
    const harness = new PaiGowHarness(trainee.state, [width, height]);
    const places = trainee.until('spread').state.deck.strokes;
    harness.stroke(
      places.map((place) => harness.at(`place-${place}`)),
      30,
    );
    expect(harness.view.state.deck.strokes).toEqual(places);
    expect(harness.view.state.marks).toEqual([]);
  }
});

test('a wobble between two places deals neither a second card', () => {
  const trainee = new Trainee({}, { cardByCard: true }).until((move) => move.type === 'deal' && move.slot === 3);
  const harness = new PaiGowHarness(trainee.state);
  const [third, fourth] = [harness.at('place-3'), harness.at('place-4')];
  harness.stroke([third, fourth, pointBetween(third, fourth, 0.2), fourth], 10);
  expect(harness.moves).toEqual([3, 4].map((slot) => ({ type: 'deal', slot })));
});

test('a card can be drawn from the shoe to a stack, or to a place', () => {
  for (const house of [HOUSES.maryland, { shoe: true, cardByCard: true }] as const) {
    const harness = new PaiGowHarness(new Trainee({}, house).until('deal').state);
    const due = harness.due as { type: 'deal'; slot: number };
    harness.stroke([harness.at('deck'), harness.at(`${'cardByCard' in house ? 'place' : 'stack'}-${due.slot}`)], 30);
    expect(harness.moves).toEqual([due]);
  }
});

test('with two decks, the deck that is dealt has the other back, and they change again after a void deal', () => {
  const trainee = new Trainee(
    { shuffle: 'machine', incidents: ['three-left'] },
    { twoDecks: true, machineShufflesOnly: true },
  );
  const blue = (type: 'load' | 'deal') =>
    new PaiGowHarness(trainee.until(type).state).layer.sprites
      .find(({ id }) => id === 'deck')!
      .art.key.startsWith('blue');
  expect([blue('load'), blue('deal'), blue('load'), blue('deal')]).toEqual([false, true, true, false]);
});
