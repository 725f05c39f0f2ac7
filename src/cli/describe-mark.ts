import type { GameDefinition } from '../engine/game-definition';
import { POINTS_OFF, type Mark } from '../engine/mark';
import { t, tDynamic } from '../i18n';

/** In an exam or a shift, a mark does not cost its points, so they are left out. */
export function describeMark({ words: game }: GameDefinition, mark: Mark, within: 'round' | 'exam'): string {
  const { id, severity, action, facts } = mark;
  const words = (part: string): string => tDynamic(`${game}.mark.${id}.${part}`, facts);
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
