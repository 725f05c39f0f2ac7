import { describe, expect, test } from 'vitest';
import { centre, contains, distance, nearest } from '../../../../../src/felt/geometry';
import type { Sprite } from '../../../../../src/felt/picture';
import type { Showing } from '../../../../../src/felt/showing';
import { paiGow } from '../../../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../../../src/games/pai-gow/procedure/state';
import { formatCard, parseCards } from '../../../../../src/games/pai-gow/rules/cards';
import { highBox, lowBox, placeAt } from '../../../../../src/games/pai-gow/table/layout/positions';
import { decidingCards } from '../../../../../src/games/pai-gow/table/slips/deciding-cards';
import { showSlip } from '../../../../../src/games/pai-gow/table/slips/show-slip';
import type { Size } from '../../../../felt/table-harness';
import { hand, SLIPS } from '../../procedure/slips';
import { Trainee } from '../../procedure/trainee';
import { UNUSUAL_SLIPS } from '../../procedure/unusual-slips';
import { PaiGowHarness, SIZES } from '../harness';

type Picture = readonly Sprite[];

function shown(state: PaiGowState, interactive = false, size?: Size): { table: PaiGowHarness; showing?: Showing } {
  const table = new PaiGowHarness(state, size);
  const view = { ...table.view, options: { ...table.view.options, interactive } };
  const mark = state.slips.at(-1)?.mark;
  return { table, showing: mark && showSlip(view, table.layer.sprites, mark) };
}

function lastBeat({ state }: Trainee): Picture {
  return shown(state).showing!.beats.at(-1)!;
}

function labels(picture: Picture): string[] {
  return picture.flatMap(({ art }) => /^slip-tag:(.*):\d+:\w+$/.exec(art.key)?.[1] ?? []);
}

function litCards(picture: Picture): string[] {
  return picture
    .flatMap(({ id }) => /^slip-ring-card-(\d+)$/.exec(id)?.[1] ?? [])
    .map((card) => formatCard(Number(card)));
}

function chipsIn(picture: Picture, group: 'given' | 'gap'): number {
  const stacks = picture.filter(({ id, art }) => id.startsWith(`slip-${group}-`) && art.key.startsWith('chips:'));
  return stacks.flatMap(({ art }) => art.key.split(':')[1]!.split(',')).reduce((sum, chip) => sum + Number(chip), 0);
}

describe('the count', () => {
  test.each([
    ['counter-clockwise', {}],
    ['clockwise', {}],
    ['counter-clockwise', { bank: 'player' }],
  ] as const)('walks %s from the banker, one place a beat, with %o', (count, scenario) => {
    const trainee = hand(scenario, { count }).until('deliver');
    const { place, next } = trainee;
    const { state } = trainee.do({ ...next, place: (place + 3) % 7 } as typeof next);
    const { table, showing } = shown(state);
    const places = [0, 1, 2, 3, 4, 5, 6];
    const walked = showing!.beats.map((beat) =>
      nearest(
        places,
        beat.find(({ id }) => id === 'slip-ring-count')!,
        (each) => placeAt(table.view.layout, each),
      ),
    );
    const total = state.cup.dice.faces.reduce((sum, face) => sum + face, 0);
    const stride = count === 'clockwise' ? 6 : 1;
    const expected = Array.from({ length: total }, (_, step) => ((state.bank?.place ?? 0) + step * stride) % 7);
    expect(walked).toEqual([...expected, place]);
    const numbers = labels(showing!.beats.at(-1)!).flatMap((label) => label.match(/\d+/g) ?? []);
    expect(numbers.map(Number).toSorted((a, b) => a - b)).toEqual(expected.map((_, step) => step + 1));
  });
});

describe('a wrong setting', () => {
  // With no pair, the highest card stays in High and the next two go to Low.
  const trainee = hand({ dealerHand: parseCards('As Qd 9h 7c 5s 4d 2c') })
    .until('set')
    .do({ type: 'set', low: parseCards('Qd 2c') });

  test('begins as it was set, and ends the house way, with the two cards that move lit', () => {
    const { table, showing } = shown(trainee.state);
    const cardsIn = (beat: Picture, box: typeof lowBox): string[] =>
      beat
        .filter((each) => each.id.startsWith('card-') && contains(box(table.view.layout), each))
        .map(({ id }) => formatCard(Number(id.slice(5))));
    const [first, last] = [showing!.beats[0]!, showing!.beats.at(-1)!];
    expect(cardsIn(first, lowBox)).toEqual(['Qd', '2c']);
    expect(cardsIn(last, lowBox)).toEqual(['Qd', '9h']);
    expect(cardsIn(last, highBox)).toEqual(['As', '7c', '5s', '4d', '2c']);
    expect(litCards(last).toSorted()).toEqual(['2c', '9h']);
  });

  test.each([
    ['Qd 2c', ['2c', '9h']],
    ['9h', ['Qd']],
    ['Qd 9h', []],
  ])('with %s now in Low, lights only the cards that have still to move', (low, lit) => {
    const { view, layer } = new PaiGowHarness(trainee.state);
    const moved = {
      ...view,
      draft: { ...view.draft, low: parseCards(low) },
      options: { ...view.options, interactive: true },
    };
    expect(litCards(showSlip(moved, layer.sprites, trainee.state.marks[0]!)!.beats.at(-1)!).toSorted()).toEqual(lit);
  });

  test('ends with each card where it takes a touch, while the trainee has still to set them', () => {
    const { table, showing } = shown(trainee.state, true);
    for (const card of trainee.state.places[0]!.hand!.cards) {
      const sprite = showing!.beats.at(-1)!.find(({ id }) => id === `card-${card}`)!;
      expect(distance(sprite, centre(table.thing(`card-${formatCard(card)}`).box))).toBeLessThan(1);
    }
  });
});

describe('a wrong result', () => {
  test.each([
    ['Ks Kd 9h 7c 2s', 'Qs Qd Ah 8c 3s', 'Ks Kd'],
    ['Ks Kd 9h 7c 2s', 'Kh Kc 9d 8c 3s', '7c'],
    ['Ks Kd 4h 4c As', 'Kh Kc 5d 5c 3s', '4h 4c'],
    ['Ks Kd 4h 4c As', 'Ah Ac 5d 6c 3s', 'Ks Kd 4h 4c'],
    ['As Jd 8h 4c 2s', '3h 3c 5d 6c 9s', 'As'],
    ['9s 8d Jk 6c 5s', 'Kh Kc Kd 6d 3s', '9s 8d Jk 6c 5s'],
    ['As Jk 9s 6s 2s', 'Ah Qh Jh 6h 3h', 'Jk'],
    ['As 9d', 'Ah 8c', '9d'],
    ['As 9d', 'Jk 9c', 'As 9d'],
  ])('%s against %s is decided by %s', (own, other, deciding) => {
    expect(decidingCards(parseCards(own), parseCards(other), 'second').toSorted()).toEqual(
      parseCards(deciding).toSorted(),
    );
  });

  test.each([
    ['win-win', 'take', ['Player wins', 'Player wins', 'The bet wins: pay it']],
    ['win-lose', 'take', ['Player wins', 'Dealer wins', 'The bet is a push']],
    ['lose-copy', 'tie', ['Dealer wins', 'Copy: dealer wins', 'The bet loses: take it']],
    ['foul', 'tie', ['Foul: Low beats High', 'The bet loses: take it']],
  ] as const)('%s is told as High, Low and the result', (reason, type, expected) => {
    const trainee = Trainee.find(
      (move, state) => ['take', 'tie', 'pay'].includes(move.type) && paiGow.advise(state).facts?.reason === reason,
      { players: 6, events: 'busy' },
    );
    const picture = lastBeat(trainee.do({ type, place: trainee.place }));
    expect(labels(picture)).toEqual(expected);
    expect(litCards(picture).length).toBeGreaterThan(1);
  });
});

describe('a wrong pay', () => {
  const winning25 = (): Trainee => Trainee.find((move) => move.type === 'pay' && move.sum === 2375);

  test('shows the missing chips beside those that were paid', () => {
    const trainee = winning25();
    const picture = lastBeat(trainee.do({ type: 'pay', place: trainee.place, sum: 2250 }));
    expect([chipsIn(picture, 'given'), chipsIn(picture, 'gap')]).toEqual([2250, 125]);
    expect(labels(picture)).toEqual(['Yours: $22.50', 'Missing: $1.25', 'The right pay is $23.75']);
  });

  test('sets the extra chips apart from the right pay', () => {
    const trainee = winning25();
    const picture = lastBeat(trainee.do({ type: 'pay', place: trainee.place, sum: 2400 }));
    expect([chipsIn(picture, 'given'), chipsIn(picture, 'gap')]).toEqual([2375, 25]);
    expect(labels(picture)).toEqual(['Extra: $0.25', 'The right pay is $23.75']);
  });

  test('shows commission that was collected short', () => {
    const trainee = winning25();
    const { place } = trainee;
    trainee.do({ type: 'pay', place, sum: 2500 }, { type: 'commission', place, sum: 100 });
    expect(labels(lastBeat(trainee))).toEqual(['Yours: $1', 'Missing: $0.25', 'The right commission is $1.25']);
  });
});

test('every slip that has a showing keeps it on the table, at every size, and changes nothing', () => {
  const marks = new Set<string>();
  for (const [name, , , , make] of [...SLIPS, ...UNUSUAL_SLIPS]) {
    const { state } = make();
    const before = JSON.stringify(state);
    for (const size of SIZES) {
      const { table, showing } = shown(state, true, size);
      if (!showing) continue;
      marks.add(state.slips.at(-1)!.mark.id);
      const whole = { x: 0, y: 0, width: table.view.layout.width, height: table.view.layout.height };
      for (const beat of showing.beats) {
        expect(new Set(beat.map(({ id }) => id)).size, name).toBe(beat.length);
        expect(
          beat.filter((each) => each.id.startsWith('slip-') && !contains(whole, each)),
          name,
        ).toEqual([]);
        expect(labels(beat).join(), name).not.toMatch(/undefined|NaN|paiGow/);
      }
    }
    expect(JSON.stringify(state), name).toBe(before);
  }
  expect(marks.size).toBe(11);
});
