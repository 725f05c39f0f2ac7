import type { VNode } from 'preact';
import { HELP_KINDS, type Help } from '../../engine/hint';
import { t, tDynamic } from '../../i18n';

/** The help that a round took, by step of the procedure. */
export function HelpTaken({ words, help }: { words: string; help: readonly Help[] }): VNode {
  const summary = (step: string): string =>
    HELP_KINDS.flatMap((kind) => {
      const times = help.filter((each) => each.step === step && each.kind === kind).length;
      const name = t(`help.kind.${kind}`);
      return times === 0 ? [] : times === 1 ? name : t('help.repeated', { name, times });
    }).join(t('dot'));
  return (
    <section class="help-taken" data-help={help.length}>
      <h2 class="eyebrow">{t('help.title')}</h2>
      <dl>
        {[...new Set(help.map(({ step }) => step))].map((step) => (
          <div key={step}>
            <dt>{tDynamic(`${words}.step.${step}`)}</dt>
            <dd>{summary(step)}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet">{t('help.free')}</p>
    </section>
  );
}
