import type { SlipPlace } from '../../../school/live/routes';
import type { Period } from './times';

export function slipsPath(group: string, game: string, skill: string, period: Period, person?: string): string[] {
  return ['school', 'slips', group, game, skill, period, ...(person === undefined ? [] : [person])];
}

/** With no position, it plays from the start. */
export function replayPath(
  page: 'replay' | 'projector',
  { person, work, position }: Omit<SlipPlace, 'position'> & Partial<SlipPlace>,
): string[] {
  return ['school', page, person, encodeURIComponent(work), ...(position === undefined ? [] : [String(position + 1)])];
}
