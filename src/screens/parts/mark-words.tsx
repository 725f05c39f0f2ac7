import type { VNode } from 'preact';
import type { Mark } from '../../engine/mark';
import { t } from '../../text';

export function markText(words: string, mark: Mark, part: 'title' | 'did' | 'due' | 'why'): string {
  return t(`${words}.mark.${mark.id}.${part}`, mark.facts);
}

/** What was done, what was due and why. */
export function MarkWords({ words, mark, showDue }: { words: string; mark: Mark; showDue: boolean }): VNode {
  const parts = showDue ? (['did', 'due', 'why'] as const) : (['did', 'why'] as const);
  return (
    <dl class="mark-words">
      {parts.map((part) => (
        <div key={part} class={part}>
          <dt>{t(`mark.${part}`)}</dt>
          <dd>{markText(words, mark, part)}</dd>
        </div>
      ))}
    </dl>
  );
}
