import { readRound } from '../../formats/round-file';
import type { GameKit } from '../../screens/game-kit';
import { addWords, t } from '../../text';
import { boBing as words } from '../../text/en/bo-bing';
import { frame } from '../../text/en/bo-bing/frame';
import { beginnings } from './procedure/beginnings';
import { boBing } from './procedure/game';
import type { House } from './procedure/house';
import { CALLS, type BoBingMove } from './procedure/moves';
import type { Scenario } from './procedure/scenario';
import { actionSchema, houseSchema, scenarioSchema } from './procedure/schemas';
import type { BoBingState } from './procedure/state';
import { needsInView } from './screens/in-view';
import { MarkDetail } from './screens/mark-detail';
import { isRoutine } from './screens/routine';
import { Rules } from './screens/rules';
import { setUp } from './screens/set-up';
import { instruct } from './table/instruction';

addWords('boBing', words, 'bo-bing/index');
addWords('', frame, 'bo-bing/frame');

export const boBingKit: GameKit<House, Scenario, BoBingState, BoBingMove> = {
  game: boBing,
  words: 'boBing',
  beginnings,
  setUp,
  read: (file) => readRound(file, { game: boBing, houseSchema, scenarioSchema, actionSchema }),
  loadTable: () => import('./table/mount'),
  loadLearning: async () => (await import('./screens/learning')).boBingLearning,
  instruct,
  calls: () => CALLS.map((call) => ({ id: call, label: t(`boBing.call.${call}`), move: { type: 'call', call } })),
  keypad: () => null,
  isBrisk: () => false,
  isRoutine,
  needsInView,
  speaker: (by) =>
    typeof by === 'number' ? t('boBing.screens.speaker.player', { player: by + 1 }) : t(`boBing.screens.speaker.${by}`),
  nudge: ({ extent }) =>
    extent === 'short'
      ? {
          reason: t('boBing.screens.nudge.reason'),
          label: t('boBing.screens.nudge.label'),
          changes: { extent: 'full' },
        }
      : null,
  costOf: () => [],
  MarkDetail,
  Rules,
};
