import { playPerfectly } from '../../../../src/engine/round';
import { HOUSES } from '../../../../src/games/bo-bing/procedure/house';
import { boBing, MARKS, takeOverPoints } from '../../../../src/games/bo-bing/procedure/phases';
import { INCIDENTS } from '../../../../src/games/bo-bing/procedure/scenario';
import type { BoBingState } from '../../../../src/games/bo-bing/procedure/state';
import { BO_BING_HABITS } from '../../../certify/dealers/bo-bing';
import { runs, testTakeOvers } from '../../../engine/take-over';
import { SLIPS } from './slips';

const BUILT_IN = Object.values(HOUSES);

testTakeOvers<BoBingState>({
  game: boBing,
  takeOverPoints,
  marks: MARKS,
  slips: SLIPS.map(([name, , make]) => [name, make]),
  habits: BO_BING_HABITS,
  tables: Array.from({ length: runs(50) }, (_, i) => {
    const incidents = [INCIDENTS[(i >> 2) % INCIDENTS.length]!];
    const extent = i % 9 === 0 ? 'full' : 'short';
    return boBing.start(BUILT_IN[i % BUILT_IN.length]!, { extent, events: 'busy', incidents }, `careless-${i}`);
  }),
  // In a tournament anyone may make the opening throw, and who starts follows from it.
  twinOf(fresh, { first }) {
    if (first === fresh.first) return fresh;
    const seated = playPerfectly(boBing, fresh, ({ type }) => type === 'pass').state;
    const opened = boBing.due(seated).map((move) => boBing.step(seated, { ...move, at: seated.clock }));
    return opened.find((state) => boBing.advise(state).facts?.player === first! + 1)!;
  },
  traces: ({ phase, turn, wins, holder, players, memory: { call, awards } }) => ({
    phase,
    turn,
    holder,
    call,
    awards,
    given: wins.length,
    thrownOff: players.map(({ throwOff }) => throwOff),
  }),
});
