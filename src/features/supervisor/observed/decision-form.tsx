import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_REASON } from '../../../certify/observation/live-test';
import { needsReason } from '../../../certify/observation/observed-test';
import { MAX_PERSON_NAME_LENGTH, tidy } from '../../../certify/people/identity';
import { t } from '../../../i18n';
import { ActionButton } from '../../../ui/controls';
import { RadioGroup, Section, TextField } from '../../../ui/fields';
import { unprovenReset } from '../../pin/pin-store';
import type { ObservedProps } from './with-observed-test';

interface DecisionFormProps extends Pick<ObservedProps, 'test' | 'change'> {
  /** The account that signs, at a school. On a device the supervisor types their name. */
  readonly signer: string | undefined;
}

export function DecisionForm({ test, change, signer }: DecisionFormProps): VNode {
  const [chosen, setChosen] = useState<boolean>();
  const [name, setName] = useState(signer ?? test.observer);
  const [reason, setReason] = useState('');
  const [tried, setTried] = useState(false);
  const { verdict } = test.grade;
  const passed = chosen ?? (verdict === 'short' ? undefined : verdict === 'met');
  const differs = passed !== undefined && needsReason(test.grade, passed);
  const fits = (text: string, most: number): boolean => tidy(text) !== '' && tidy(text).length <= most;
  const badName = !fits(name, MAX_PERSON_NAME_LENGTH);
  const badReason = differs && !fits(reason, LONGEST_REASON);
  const sign = (): void => {
    setTried(true);
    if (passed === undefined || badName || badReason) return;
    const decision = { passed, name: tidy(name), reason: differs ? tidy(reason) : '', afterReset: unprovenReset() };
    change(({ revision }) => ({ decide: { ...decision, revision } }));
  };
  return (
    <Section id="decide" title={t('observed.decide.title')} about={t('observed.decide.about')}>
      <div class="fields">
        <RadioGroup
          name="decision"
          label={t('supervisor.results.outcome')}
          value={passed}
          values={[true, false]}
          words={(each) => t(each ? 'observed.status.passed' : 'observed.status.failed')}
          onChange={setChosen}
        />
        {signer === undefined && (
          <TextField
            name="signer"
            label={t('supervisor.result.signer')}
            value={name}
            error={tried && badName && t('observed.start.noName', { most: MAX_PERSON_NAME_LENGTH })}
            onChange={setName}
          />
        )}
      </div>
      {differs && (
        <TextField
          name="reason"
          label={t('observed.decide.reason')}
          value={reason}
          error={tried && badReason && t('observed.decide.noReason', { most: LONGEST_REASON })}
          onChange={setReason}
        />
      )}
      <ActionButton id="decide" look="primary" disabled={passed === undefined} onClick={sign}>
        {signer === undefined ? t('observed.decide.sign') : t('schoolRecords.signAs', { name: signer })}
      </ActionButton>
    </Section>
  );
}
