import { POINTS_OFF, type Mark } from '../engine/mark';
import type { CommandGame } from '../game-api/command-game';
import { t } from '../i18n';

/** In an exam a mark does not cost its points, so they are left out. */
export function describeMark({ words: [game] }: CommandGame, mark: Mark, within: 'round' | 'exam'): string {
  const { id, severity, action, facts } = mark;
  const words = (part: string): string => t(`${game}.mark.${id}.${part}`, facts);
  return t('cli.score.mark', {
    ...{ id, severity, action },
    case: within,
    points: POINTS_OFF[severity],
    title: words('title'),
    did: words('did'),
    due: words('due'),
    why: words('why'),
  });
}
