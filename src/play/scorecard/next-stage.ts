import type { NextStage, RoundUi } from '../../game-api/round-ui';
import { modeOf, type Settings } from '../../game-api/settings';
import { tForGame } from '../../i18n';

/** What to offer after a round with no slips: Watch leads to Guided, then the game's own stages, then Practice. */
export function nextStage(roundUi: RoundUi, settings: Settings): NextStage | null {
  const mode = modeOf(settings);
  const game = roundUi.procedure.game.id;
  const toMode = (next: 'guided' | 'practice'): NextStage => ({
    reason: tForGame(game, `nudge.${next}.reason`),
    label: tForGame(game, `nudge.${next}.label`),
    changes: { mode: next },
  });
  if (mode === 'watch') return toMode('guided');
  return roundUi.nextStage(settings) ?? (mode === 'guided' ? toMode('practice') : null);
}
