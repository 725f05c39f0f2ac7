import type { VNode } from 'preact';
import { chipsUsed } from '../../../certify/exam/exam';
import type { Blueprint } from '../../../engine/exam';
import type { GameDefinition } from '../../../engine/game-definition';
import { t } from '../../../i18n';

/** Says whether an exam has real chips. */
export function ChipsNote({
  blueprint,
  definition,
}: {
  blueprint: Blueprint;
  definition: GameDefinition;
}): VNode | null {
  const chips = chipsUsed(blueprint, definition);
  return chips && <p data-chips={chips}>{t(`exam.chips.${chips}.about`)}</p>;
}
