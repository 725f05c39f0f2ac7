import type { VNode } from 'preact';
import type { Mark } from '../engine/mark';
import type { RoundUi } from '../game-api/round-ui';
import { everyCase, say, t, tDynamic, tOptional } from '../i18n';

export function markText(words: string, mark: Mark, part: 'title' | 'did' | 'due' | 'why'): string {
  return tDynamic(`${words}.mark.${mark.id}.${part}`, mark.facts);
}

/** The name of a kind of mark. Some have a title only for each way of earning them. */
export function markName(words: string, id: string): string {
  const key = `${words}.mark.${id}.title`;
  return tOptional(key) ?? everyCase(key).join(' / ');
}

/** What was done, what was due, why, and what it would have cost. */
export function MarkWords({ roundUi, mark, showDue }: { roundUi: RoundUi; mark: Mark; showDue: boolean }): VNode {
  const parts = showDue ? (['did', 'due', 'why'] as const) : (['did', 'why'] as const);
  const cost = showDue ? roundUi.procedure.costOf(mark) : [];
  return (
    <dl class="mark-words">
      {parts.map((part) => (
        <div key={part} class={part}>
          <dt>{t(`mark.${part}`)}</dt>
          <dd>{markText(roundUi.procedure.words, mark, part)}</dd>
        </div>
      ))}
      {cost.length > 0 && (
        <div class="cost" data-cost>
          <dt>{t('mark.cost')}</dt>
          <dd>{cost.map(say).join(' ')}</dd>
        </div>
      )}
    </dl>
  );
}
