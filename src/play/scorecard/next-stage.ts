import { t } from '../../i18n';
import type { RoundUi, NextStage } from '../../game-api/game-ui';
import { modeOf, type Settings } from '../../game-api/settings';

/** What to offer after a round with no slips: Watch leads to Guided, then the game's own stages, then Practice. */
export function nextStage(roundUi: RoundUi, settings: Settings): NextStage | null {
  const mode = modeOf(settings);
  const toMode = (next: string): NextStage => ({
    reason: t(`nudge.${next}.reason`),
    label: t(`nudge.${next}.label`),
    changes: { mode: next },
  });
  if (mode === 'watch') return toMode('guided');
  return roundUi.nextStage(settings) ?? (mode === 'guided' ? toMode('practice') : null);
}
