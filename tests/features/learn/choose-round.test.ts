import { expect, test } from 'vitest';
import { playPerfectly } from '../../../src/engine/round';
import { findExampleSeed } from '../../../src/features/learn/choose-round';
import { HOUSES } from '../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../src/games/pai-gow/procedure/phases';
import { paiGowRoundUi } from '../../../src/games/pai-gow/ui/round';

const CHOICES: Record<string, string>[] = [
  ...Object.keys(HOUSES).map((house) => ({ house })),
  { shuffle: 'machine' },
  { variant: 'face-up' },
  { variant: 'queen-high', events: 'busy' },
  { bank: 'player', side: 'both' },
];

test.each(CHOICES)('the first example has a win, a loss and a push, with %o', (choices) => {
  const settings = { house: 'default', shuffle: 'hand', ...choices, ...paiGowRoundUi.firstExample?.settings };
  const { house, scenario } = paiGowRoundUi.setUp(settings);
  for (const prefix of 'abc') {
    let tried = 0;
    const seed = findExampleSeed(paiGowRoundUi, settings, () => prefix + tried++);
    const { actions } = playPerfectly(paiGow, paiGow.start(house, scenario, seed!));
    const atSeats = actions.filter((move) => 'place' in move && move.place > 0 && !('bet' in move));
    expect(atSeats.map(({ type }) => (type === 'pool' ? 'take' : type))).toEqual(
      expect.arrayContaining(['pay', 'take', 'tie']),
    );
  }
});

test('the search gives up where too few play for three results', () => {
  let tried = 0;
  const settings = { house: 'default', shuffle: 'machine', extent: 'full', players: '2' };
  expect(findExampleSeed(paiGowRoundUi, settings, () => String(tried++))).toBeUndefined();
});
