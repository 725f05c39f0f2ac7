import type { Advice } from '../../../../engine/game';
import type { RoundUi } from '../../../../game-api/round-ui';
import { currentLanguage, t } from '../../../../i18n';
import { likelyMistake, problemsOf } from '../../course/coach/hints';
import type { House } from '../../procedure/house';
import { procedure, type BoBingMove, type DutyId } from '../../procedure/phases';
import type { Scenario } from '../../procedure/scenario';
import { CALLS, type BoBingState } from '../../procedure/state';
import { instructionOf } from '../../table/instruction';
import { glossary } from '../shared/glossary';
import { MarkDetail } from './mark-detail';
import { needsInView } from './needs-in-view';
import { Rules } from './rules-sheet';
import { setUp } from './set-up';
import '../../words/en';
import '../../words/en/hints';
import '../../words/en/rewordings';

/** The advice that fills most of a game: for each duty, the values of its `case` fact. */
const ROUTINE: ReadonlyMap<string, readonly unknown[]> = new Map<DutyId, readonly unknown[]>([
  ['pass', ['prizes', 'lap', 'unheld']],
  ['call-throw', ['nothing', 'yixiu', 'erju']],
  ['award', [undefined]],
  ['throw-off-pass', [undefined]],
]);

function isRoutine(advice: Advice): boolean {
  return ROUTINE.get(advice.id)?.includes(advice.facts?.case) ?? false;
}

export const boBingRoundUi: RoundUi<House, Scenario, BoBingState, BoBingMove> = {
  procedure,
  table: {
    load: () => import('../../table/scene/mount'),
    instruct: instructionOf,
    problems: problemsOf,
    calls: () => CALLS.map((call) => ({ id: call, label: t(`boBing.call.${call}`), move: { type: 'call', call } })),
    keypad: () => null,
    isRepetitive: () => false,
    isRoutine,
    needsInView,
    language: currentLanguage,
    speakerName: (by) =>
      typeof by === 'number'
        ? t('boBing.screens.speaker.player', { player: by + 1 })
        : t(`boBing.screens.speaker.${by}`),
  },
  setUp,
  nextStage: ({ extent }) =>
    extent === 'short'
      ? {
          reason: t('boBing.screens.nudge.reason'),
          label: t('boBing.screens.nudge.label'),
          changes: { extent: 'full' },
        }
      : null,
  glossary,
  likelyMistake,
  MarkDetail,
  Rules,
};
