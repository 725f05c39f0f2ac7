import type { VNode } from 'preact';
import { COMPETENCE_RULE } from '../../../certify/grading/competence';
import { FEWEST_OBSERVED_ROUNDS } from '../../../certify/observation/observed-grade';
import { t } from '../../../i18n';
import { FoldedSection } from '../../../ui/folded-section';

const PARTS = ['rounds', 'habit', 'competence', 'total', 'looks'] as const;

export function RuleSection({ game, open = false }: { game: string; open?: boolean }): VNode {
  const { chancesToASlip: each, mostLooks: looks, rightEnough } = COMPETENCE_RULE;
  const facts = { fewest: FEWEST_OBSERVED_ROUNDS, each, looks, enough: rightEnough + 1, case: game };
  return (
    <FoldedSection id="observed-rule" title={t('observed.rule.title')} open={open}>
      <p class="quiet">{t('observed.rule.about')}</p>
      <ol class="observed-rule">
        {PARTS.map((part) => (
          <li key={part}>{t(`observed.rule.${part}`, facts)}</li>
        ))}
      </ol>
      <p class="quiet">{t('observed.noCertificate')}</p>
    </FoldedSection>
  );
}
