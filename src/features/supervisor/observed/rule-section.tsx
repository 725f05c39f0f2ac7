import type { VNode } from 'preact';
import { COMPETENCE_RULE } from '../../../certify/grading/competence';
import { FEWEST_OBSERVED_ROUNDS } from '../../../certify/observation/observed-grade';
import { t } from '../../../i18n';
import { Section } from '../../../ui/fields';

const PARTS = ['rounds', 'habit', 'competence', 'total', 'looks'] as const;

export function RuleSection({ game }: { game: string }): VNode {
  const { chancesToASlip: each, mostLooks: looks, rightEnough } = COMPETENCE_RULE;
  const facts = { fewest: FEWEST_OBSERVED_ROUNDS, each, looks, enough: rightEnough + 1, case: game };
  return (
    <Section id="observed-rule" title={t('observed.rule.title')} about={t('observed.rule.about')}>
      <ol class="observed-rule">
        {PARTS.map((part) => (
          <li key={part}>{t(`observed.rule.${part}`, facts)}</li>
        ))}
      </ol>
      <p class="quiet">{t('observed.noCertificate')}</p>
    </Section>
  );
}
