import { readRound } from '../../../../formats/round-file';
import type { RoundUi } from '../../../../game-api/game-ui';
import { t } from '../../../../i18n';
import { beginnings } from '../../procedure/beginnings';
import { costOf } from '../../procedure/cost';
import { sicBo } from '../../procedure/phases';
import type { House } from '../../procedure/house';
import { CALLS, type SicBoMove } from '../../procedure/moves';
import type { Scenario } from '../../procedure/scenario';
import { actionSchema, houseSchema, scenarioSchema } from '../../procedure/schemas';
import type { SicBoState } from '../../procedure/state';
import { needsInView } from './in-view';
import { MarkDetail } from './mark-detail';
import { Rules } from './rules';
import { setUp } from '../shared/set-up';
import { instruct } from '../../table/instruction';
import '../../words';

export const sicBoRoundUi: RoundUi<House, Scenario, SicBoState, SicBoMove> = {
  game: sicBo,
  words: 'sicBo',
  beginnings,
  setUp,
  read: (file) => readRound(file, { game: sicBo, houseSchema, scenarioSchema, actionSchema }),
  loadTable: () => import('../../table/scene/mount'),
  loadLearning: async () => (await import('../learning')).sicBoLearning,
  instruct,
  calls: ({ scenario }) =>
    (scenario.extent === 'point' ? [] : CALLS).map((call) => ({
      id: call,
      label: t('sicBo.screens.spoken', { call: t(`sicBo.call.${call}`) }),
      move: { type: 'call', call },
    })),
  keypad: () => null,
  isBrisk: ({ type }) => type === 'press',
  needsInView,
  speaker: (by) =>
    typeof by === 'number' ? t('sicBo.screens.speaker.player', { number: by + 1 }) : t(`sicBo.screens.speaker.${by}`),
  nextStage: ({ extent }) =>
    extent === 'deal'
      ? { reason: t('sicBo.screens.nudge.reason'), label: t('sicBo.screens.nudge.label'), changes: { extent: 'full' } }
      : null,
  costOf,
  MarkDetail,
  Rules,
};
