import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { InputError } from '../../../../engine/input-error';
import type { FormProps } from '../../../../game-api/house-ui';
import { t, tOptional } from '../../../../i18n';
import { ChipsForm } from '../../../../play/house-chips/chips-form';
import { ActionButton } from '../../../../ui/controls';
import { FoldedSection } from '../../../../ui/folded-section';
import { takesCommission, type House } from '../../procedure/house';
import { whenBanked } from '../../procedure/side-bet-settings';
import { listOf } from '../../rules/house-way';
import { survey } from '../../rules/survey';
import { TryAHand } from '../shared/try-a-hand';
import { useWorker } from '../worker/use-worker';
import { AuditReport } from './audit-report';
import { bareRules } from './bare-rules';
import { changeField } from './bind-fields';
import { ChartsForm } from './charts-form';
import { CommissionWaysForm } from './commission-ways-form';
import { DealingForm } from './dealing-form';
import { EdgeCheck } from './edge-check';
import { ExamplesForm } from './examples-form';
import { MoneyForm } from './money-form';
import { PreferencesForm } from './preferences-form';
import { RuleSheet } from './rule-sheet';
import { RulesForm } from './rules-form';
import { ShiftForm } from './shift-form';
import { SideBetsForm } from './side-bets-form';
import { useOpenRule } from './use-open-rule';
import { WayForm } from './way-form';
import type { WayProps } from './way-props';

const PARTS = {
  table: ['dealing', 'money', 'side', 'chips', 'shift'],
  way: ['way', 'charts', 'rules', 'prefer'],
  check: ['check', 'try', 'audit'],
} as const;
type Part = keyof typeof PARTS;

export function Editor({ refusal, ...props }: FormProps<House> & { refusal?: unknown }): VNode {
  const { way, wheel } = props.house;
  const changeWay = changeField(props.change, 'way');
  const [opened, open] = useOpenRule(props.house, changeWay);
  const wayProps: WayProps = {
    list: listOf(way),
    wheel,
    // A way that is stored as choices stays so until its first change.
    change: (update) => changeWay((old) => update(listOf(old))),
    audit: useWorker({ type: 'audit', of: bareRules(props.house) }),
    open,
  };
  useEffect(() => {
    const foul = refusal instanceof InputError && refusal.code === 'foulingWay' && survey(way, wheel).foul;
    if (foul) open({ cards: [...foul.high, ...foul.low], refused: true });
  }, [refusal]);

  const forms: Record<(typeof PARTS)[Part][number], VNode> = {
    dealing: <DealingForm {...props} />,
    money: <MoneyForm {...props} />,
    side: <SideBetsForm {...props} />,
    chips: (
      <>
        <ChipsForm {...props} />
        {takesCommission(whenBanked(props.house)) && <CommissionWaysForm {...props} />}
      </>
    ),
    shift: <ShiftForm {...props} />,
    way: <WayForm {...props} />,
    charts: <ChartsForm {...wayProps} />,
    rules: <RulesForm {...wayProps} />,
    prefer: <PreferencesForm {...wayProps} />,
    check: (
      <>
        <ExamplesForm {...wayProps} />
        <EdgeCheck {...wayProps} />
      </>
    ),
    try: (
      <TryAHand
        way={way}
        wheel={wheel}
        after={(cards) => (
          <div class="buttons">
            <ActionButton id="open-rule" onClick={() => open({ cards })}>
              {t('paiGow.editor.openRule')}
            </ActionButton>
          </div>
        )}
      />
    ),
    audit: <AuditReport {...wayProps} />,
  };
  return (
    <>
      {(Object.keys(PARTS) as Part[]).map((part) => (
        <div key={part} class="editor-part">
          <p class="eyebrow">{t(`paiGow.house.part.${part}`)}</p>
          {PARTS[part].map((id) => {
            const about = tOptional(`paiGow.house.section.${id}.about`);
            return (
              <FoldedSection key={id} id={id} title={t(`paiGow.house.section.${id}.title`)}>
                {about && <p class="quiet">{about}</p>}
                {forms[id]}
              </FoldedSection>
            );
          })}
        </div>
      ))}
      {opened && (
        <div class="rule-dialog">
          <RuleSheet {...wayProps} opened={opened} />
        </div>
      )}
    </>
  );
}
