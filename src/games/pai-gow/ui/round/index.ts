import type { RoundUi } from '../../../../game-api/round-ui';
import { t } from '../../../../i18n';
import { callWords, tableLanguage } from '../../../../i18n/table-language';
import { problemsOf } from '../../course/coach/hints';
import { likelyMistake } from '../../course/coach/mistakes';
import type { House } from '../../procedure/house';
import { usesDice } from '../../procedure/method';
import { CALLS } from '../../procedure/phase';
import { procedure, type PaiGowMove } from '../../procedure/phases';
import type { Scenario } from '../../procedure/scenario';
import { PLACES, type PaiGowState } from '../../procedure/state';
import { isCounting, readDraft } from '../../table/draft';
import { instructionOf } from '../../table/instruction';
import { glossary } from '../shared/glossary';
import { firstExample } from './first-example';
import { MarkDetail } from './mark-detail';
import { needsInView } from './needs-in-view';
import { Rules } from './rules-sheet';
import { setUp } from './set-up';
import { hintsSpeakOf } from './spoken-of';
import '../../words/en';
import '../../words/en/hints';

const DICE = 3;

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

export const paiGowRoundUi: RoundUi<House, Scenario, PaiGowState, PaiGowMove> = {
  procedure,
  table: {
    load: () => import('../../table/scene/mount'),
    instruct: instructionOf,
    problems: (state, draft) => problemsOf(state, isCounting(readDraft(draft, state))),
    calls: () =>
      CALLS.map((call) => ({
        id: call,
        ...callWords(`paiGow.call.${call}`),
        move: { type: 'call', call },
      })),
    keypad: (state) => ({
      keys: usesDice(state) ? range(DICE, DICE * 6) : range(1, PLACES),
      move: (number) => ({ type: 'call-number', number }),
    }),
    isRepetitive: ({ type }) => type === 'deal' || type === 'shake',
    needsInView,
    language: tableLanguage,
    hintsSpeakOf,
    speakerName: (by) => t(`paiGow.screens.speaker.${typeof by === 'number' ? 'player' : by}`),
  },
  setUp,
  nextStage: ({ extent }) =>
    extent === 'deal'
      ? {
          reason: t('paiGow.screens.nudge.reason'),
          label: t('paiGow.screens.nudge.label'),
          changes: { extent: 'full' },
        }
      : null,
  glossary,
  likelyMistake,
  firstExample,
  MarkDetail,
  Rules,
};
