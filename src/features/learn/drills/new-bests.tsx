import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { formatSeconds } from '../../../i18n/format';
import type { NewBest } from '../../../study/bests';
import { READY } from '../../../study/readiness';
import { Icon } from '../../../ui/icon';
import '../words/en/bests';
import './new-bests.css';

function describe({ kind, value, before }: NewBest): string {
  const format = kind === 'pace' ? formatSeconds : String;
  const now = t(`bests.fresh.${kind}`, { ...READY, value: format(value) });
  return before === null ? now : `${now} ${t('bests.fresh.before', { case: kind, value: format(before) })}`;
}

export function NewBests({ bests }: { bests: readonly NewBest[] }): VNode | null {
  if (bests.length === 0) return null;
  return (
    <section class="new-bests">
      <Icon name="mock" />
      <div>
        <h2>{t('bests.fresh.title')}</h2>
        {bests.map((best) => (
          <p key={best.kind} data-new-best={best.kind}>
            {describe(best)}
          </p>
        ))}
      </div>
    </section>
  );
}
