import type { Advice } from '../../../../engine/game';
import { tDynamic } from '../../../../i18n';

/** The heading of a line of the procedure. The void rule is part of reading the dice, but has a name of its own. */
export function stepTitle(line: Advice): string {
  return tDynamic(line.id === 'afterVoid' ? 'sicBo.skill.void' : `sicBo.step.${line.step}`);
}
