import { readRound } from '../../../../formats/round-file';
import type { RoundUi } from '../../../../game-api/game-ui';
import { addWords, t } from '../../../../i18n';
import { boBing as words } from '../../words/en';
import { frame } from '../../words/en/frame';
import { beginnings } from '../../procedure/beginnings';
import { boBing } from '../../procedure/phases';
import type { House } from '../../procedure/house';
import { CALLS, type BoBingMove } from '../../procedure/moves';
import type { Scenario } from '../../procedure/scenario';
import { actionSchema, houseSchema, scenarioSchema } from '../../procedure/schemas';
import type { BoBingState } from '../../procedure/state';
import { needsInView } from './in-view';
import { MarkDetail } from './mark-detail';
import { isRoutine } from './routine';
import { Rules } from './rules';
import { setUp } from './set-up';
import { instruct } from '../../table/instruction';

addWords('boBing', words, 'games/bo-bing/index');
addWords('', frame, 'games/bo-bing/frame');

export const boBingRoundUi: RoundUi<House, Scenario, BoBingState, BoBingMove> = {
  game: boBing,
  words: 'boBing',
  beginnings,
  setUp,
  read: (file) => readRound(file, { game: boBing, houseSchema, scenarioSchema, actionSchema }),
  loadTable: () => import('../../table/scene/mount'),
  loadLearning: async () => (await import('../learning')).boBingLearning,
  instruct,
  calls: () => CALLS.map((call) => ({ id: call, label: t(`boBing.call.${call}`), move: { type: 'call', call } })),
  keypad: () => null,
  isBrisk: () => false,
  isRoutine,
  needsInView,
  speaker: (by) =>
    typeof by === 'number' ? t('boBing.screens.speaker.player', { player: by + 1 }) : t(`boBing.screens.speaker.${by}`),
  nextStage: ({ extent }) =>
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
