import { SHAKERS, SIGNS } from '../../../../src/games/sic-bo/procedure/house';
import { MARKS, sicBo, takeOverPoints } from '../../../../src/games/sic-bo/procedure/phases';
import { INCIDENTS } from '../../../../src/games/sic-bo/procedure/scenario';
import type { SicBoState } from '../../../../src/games/sic-bo/procedure/state';
import { SIC_BO_HABITS } from '../../../certify/dealers/sic-bo';
import { runs, testTakeOvers } from '../../../engine/take-over';
import { SLIPS, table } from './slips';

testTakeOvers<SicBoState>({
  game: sicBo,
  takeOverPoints,
  marks: MARKS,
  slips: SLIPS.map(([name, , make]) => [name, make]),
  habits: SIC_BO_HABITS,
  tables: Array.from({ length: runs(120) }, (_, i) => {
    const house = { shaker: SHAKERS[i % 2]!, sign: SIGNS[(i >> 1) % 2]! };
    return table([INCIDENTS[(i >> 2) % INCIDENTS.length]!], house, { events: 'busy' }, `careless-${i}`).state;
  }),
  stepOf: ({ type }) => (type === 'announce' ? 'result' : undefined),
  traces: ({ dome, betting, memory }, step) => ({
    betting,
    announced: memory.announced,
    dome: step === 'cover' || step === 'shake' ? [dome.covered, dome.clasps, dome.covered && dome.presses] : null,
  }),
});
