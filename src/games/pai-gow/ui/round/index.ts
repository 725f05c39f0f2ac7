import { readRound } from '../../../../formats/round-file';
import type { RoundUi } from '../../../../game-api/game-ui';
import { addWords, t, withWords } from '../../../../i18n';
import { paiGow as words } from '../../words/en';
import { beginnings } from '../../procedure/beginnings';
import { costOf } from '../../procedure/cost';
import { paiGow } from '../../procedure/phases';
import type { House } from '../../procedure/house';
import { CALLS, type PaiGowMove } from '../../procedure/moves';
import type { Scenario } from '../../procedure/scenario';
import { actionSchema, houseSchema, scenarioSchema } from '../../procedure/schemas';
import { PLACES, type PaiGowState } from '../../procedure/state';
import { needsInView } from './in-view';
import { MarkDetail } from './mark-detail';
import { Rules } from './rules';
import { setUp } from './set-up';
import { instruct } from '../../table/instruction';

addWords('paiGow', words, 'games/pai-gow/index');

const DICE = 3;

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

export const paiGowRoundUi: RoundUi<House, Scenario, PaiGowState, PaiGowMove> = {
  game: paiGow,
  words: 'paiGow',
  beginnings,
  setUp,
  read: (file) => readRound(file, { game: paiGow, houseSchema, scenarioSchema, actionSchema }),
  loadTable: () => import('../../table/scene/mount'),
  loadLearning: async () => (await withWords(import('../learning'))).paiGowLearning,
  instruct,
  calls: () =>
    CALLS.map((call) => ({
      id: call,
      label: t('paiGow.screens.spoken', { call: t(`paiGow.call.${call}`) }),
      move: { type: 'call', call },
    })),
  keypad: ({ scenario }) => ({
    keys: scenario.shuffle === 'machine' ? range(1, PLACES) : range(DICE, DICE * 6),
    move: (number) => ({ type: 'call-number', number }),
  }),
  isBrisk: ({ type }) => type === 'deal' || type === 'shake',
  needsInView,
  speaker: (by) => t(`paiGow.screens.speaker.${typeof by === 'number' ? 'player' : by}`),
  nextStage: ({ extent }) =>
    extent === 'deal'
      ? {
          reason: t('paiGow.screens.nudge.reason'),
          label: t('paiGow.screens.nudge.label'),
          changes: { extent: 'full' },
        }
      : null,
  costOf,
  MarkDetail,
  Rules,
};
