import type { VNode } from 'preact';
import type { FormProps } from '../../../../game-api/house-ui';
import { t, tOptional } from '../../../../i18n';
import { Section } from '../../../../ui/fields';
import type { House } from '../../procedure/house';
import { TryAHand } from '../shared/try-a-hand';
import { useWorker } from '../worker/use-worker';
import { AuditReport } from './audit-report';
import { changeField } from './bind-fields';
import { DealingForm } from './dealing-form';
import { ExceptionsForm } from './exceptions-form';
import { MoneyForm } from './money-form';
import { SideBetsForm } from './side-bets-form';
import { WayForm } from './way-form';

const SECTIONS = ['dealing', 'money', 'side', 'way', 'exceptions', 'try', 'audit'] as const;

export function Editor(props: FormProps<House>): VNode {
  const {
    house: { way, wheel },
    change,
    errors,
  } = props;
  // Names do not affect the audit. They are left out so that typing one does not restart it.
  const unnamed = { ...way, exceptions: way.exceptions.map((exception) => ({ ...exception, name: '' })) };
  const audit = useWorker({ type: 'audit', of: { way: unnamed, wheel } });
  const changeWay = changeField(change, 'way');
  const forms: Record<(typeof SECTIONS)[number], VNode> = {
    dealing: <DealingForm {...props} />,
    money: <MoneyForm {...props} />,
    side: <SideBetsForm {...props} />,
    way: <WayForm {...props} />,
    exceptions: (
      <ExceptionsForm
        exceptions={way.exceptions}
        change={changeField(changeWay, 'exceptions')}
        errors={errors}
        audit={typeof audit === 'string' ? null : audit}
      />
    ),
    try: <TryAHand way={way} wheel={wheel} />,
    audit: <AuditReport audit={audit} way={way} wheel={wheel} />,
  };
  return (
    <>
      <nav class="buttons jumps">
        {SECTIONS.map((id) => (
          <button
            key={id}
            type="button"
            class="button"
            data-jump={id}
            onClick={() => document.getElementById(id)?.scrollIntoView()}
          >
            {t(`paiGow.house.section.${id}.title`)}
          </button>
        ))}
      </nav>
      {SECTIONS.map((id) => (
        <Section
          key={id}
          id={id}
          title={t(`paiGow.house.section.${id}.title`)}
          about={tOptional(`paiGow.house.section.${id}.about`)}
        >
          {forms[id]}
        </Section>
      ))}
    </>
  );
}
