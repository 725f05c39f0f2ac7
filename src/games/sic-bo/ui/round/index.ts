import type { RoundUi } from '../../../../game-api/round-ui';
import { t } from '../../../../i18n';
import { callWords, tableLanguage } from '../../../../i18n/table-language';
import { likelyMistake, problemsOf } from '../../course/coach/hints';
import type { House } from '../../procedure/house';
import { CALLS } from '../../procedure/phase';
import { procedure, type SicBoMove } from '../../procedure/phases';
import type { Scenario } from '../../procedure/scenario';
import type { SicBoState } from '../../procedure/state';
import { instructionOf } from '../../table/instruction';
import { glossary } from '../shared/glossary';
import { MarkDetail } from './mark-detail';
import { needsInView } from './needs-in-view';
import { Rules } from './rules-sheet';
import { setUp } from './set-up';
import '../../words/en';
import '../../words/en/hints';

export const sicBoRoundUi: RoundUi<House, Scenario, SicBoState, SicBoMove> = {
  procedure,
  table: {
    load: () => import('../../table/scene/mount'),
    instruct: instructionOf,
    problems: problemsOf,
    calls: ({ scenario }) =>
      (scenario.extent === 'point' ? [] : CALLS).map((call) => ({
        id: call,
        ...callWords(`sicBo.call.${call}`),
        move: { type: 'call', call },
      })),
    keypad: () => null,
    isRepetitive: ({ type }) => type === 'press',
    needsInView,
    language: tableLanguage,
    speakerName: (by) =>
      typeof by === 'number' ? t('sicBo.screens.speaker.player', { number: by + 1 }) : t(`sicBo.screens.speaker.${by}`),
  },
  setUp,
  nextStage: ({ extent }) =>
    extent === 'deal'
      ? { reason: t('sicBo.screens.nudge.reason'), label: t('sicBo.screens.nudge.label'), changes: { extent: 'full' } }
      : null,
  glossary,
  likelyMistake,
  MarkDetail,
  Rules,
};
