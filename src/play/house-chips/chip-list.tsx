import type { VNode } from 'preact';
import type { Advice } from '../../engine/game';
import { say, t } from '../../i18n';
import '../../i18n/chip-rules';

/** A house's rules for real chips, for its card and the Rules sheet. */
export function ChipList({ lines }: { lines: readonly Advice[] }): VNode {
  return (
    <>
      <h3>{t('chipRules.title')}</h3>
      <ul data-chip-rules>
        {lines.map((line) => (
          <li key={line.id}>{say(line)}</li>
        ))}
      </ul>
    </>
  );
}
