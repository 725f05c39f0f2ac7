import { playPerfectly } from '../../../../../src/engine/round';
import { DEFAULT_HOUSE, type House } from '../../../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../../../src/games/pai-gow/procedure/state';

const SCENARIO = { shuffle: 'machine', extent: 'full', events: 'quiet', players: 6, chips: 'real' } as const;

/** Every moment at which a main bet is due to be paid, in perfect rounds with real chips, without end. */
export function* winners(house: Partial<House> = {}): Generator<{ state: PaiGowState; place: number; sum: number }> {
  for (let round = 0; ; round++) {
    let state = paiGow.start({ ...DEFAULT_HOUSE, ...house }, SCENARIO, `winner-${round}`);
    for (;;) {
      ({ state } = playPerfectly(paiGow, state, ({ type }) => type === 'pay'));
      const [move] = paiGow.due(state);
      if (move?.type !== 'pay') break;
      yield { state, place: move.place, sum: move.sum };
      state = paiGow.step(state, { ...move, at: state.clock });
    }
  }
}
