import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LONGEST_REASON } from '../../../certify/observation/live-test';
import type { ObservedFault } from '../../../certify/observation/observed-grade';
import type { ObservedTest } from '../../../certify/observation/observed-test';
import { t, tDynamic } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { ActionButton } from '../../../ui/controls';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { InExam, SeverityBadge } from '../../../ui/severity-badge';
import { LiveTestFields } from '../shared/live-test-fields';
import { OneLineForm } from '../shared/one-line-form';
import { OwnRecordNote } from '../shared/own-record-note';
import { mayChange } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { PagedTable } from '../shared/table-and-search';
import { DecisionForm } from './decision-form';
import { ObservedStatus } from './observed-status';
import { RuleSection } from './rule-section';
import { competenceName, criterionName, slipName, stepName } from './slip-words';
import { withObservedTest, type ObservedProps } from './with-observed-test';

function faultLine(words: string, { kind, of, slips }: ObservedFault): string {
  const [first] = slips;
  const name = kind === 'competence' ? competenceName(words, of) : first ? criterionName(words, first) : '';
  return t(`observed.fault.${kind}`, { name, slips: slips.length });
}

function Outcome({ test, words }: { test: ObservedTest; words: string }): VNode {
  const { grade, rounds, decision, withdrawal } = test;
  const reset = decision?.afterReset;
  return (
    <section class="form-section observed-outcome" data-verdict={grade.verdict}>
      <h2 class="standing">
        {t('observed.one')} <ObservedStatus test={test} />
      </h2>
      <p class="quiet">
        {[
          tDynamic(`game.${test.game}.name`),
          test.houseName,
          formatDate(test.startedAt),
          t('observed.by', { name: test.observer }),
        ].join(t('dot'))}
      </p>
      <p>
        <b>{t(`observed.verdict.${grade.verdict}`, { more: grade.roundsNeeded - rounds })}</b>
        <br />
        {t('observed.tally', { rounds, slips: grade.counted })}
      </p>
      {grade.faults.map((fault) => (
        <p key={fault.kind + fault.of} class="fault" data-fault={fault.kind}>
          {faultLine(words, fault)}
        </p>
      ))}
      {decision && (
        <p role="status" data-decided>
          {t(`observed.decide.${decision.passed ? 'passed' : 'failed'}`, {
            name: decision.name,
            date: formatDate(decision.at),
          })}{' '}
          {decision.reason && t('observed.decide.because', { reason: decision.reason })}
        </p>
      )}
      {reset && (
        <p class="notice">{t('supervisor.result.afterReset', { name: reset.name, date: formatDate(reset.at) })}</p>
      )}
      {test.lateTaps && <p class="notice">{t('observed.late')}</p>}
      {withdrawal && (
        <p role="status" data-withdrawn>
          <b>{t('observed.withdraw.done', { date: formatDate(withdrawal.at), reason: withdrawal.reason })}</b>
        </p>
      )}
    </section>
  );
}

function TestDetails({ data, game, test, who, readOnly, busy, failure, change }: ObservedProps): VNode {
  const { words } = game.roundUi.procedure;
  const [withdrawing, setWithdrawing] = useState(false);
  const open = test.status === 'open' && !readOnly;
  useLayoutEffect(() => scrollTo(0, 0), [test.status]);
  return (
    <SupervisorFrame
      {...{ data, failure }}
      tab="observed"
      title={who}
      actions={
        <>
          {open && (
            <PathButton path={[data.root, 'observing', test.id]} look="button primary">
              {t('observed.resume')}
            </PathButton>
          )}
          <PathButton path={[data.root, 'person', test.person]}>{t('observed.toPerson')}</PathButton>
          {test.status !== 'withdrawn' && !readOnly && (
            <ActionButton id="withdraw" look="plain" onClick={() => setWithdrawing(!withdrawing)}>
              {t(withdrawing ? 'supervisor.cancel' : 'observed.withdraw.button')}
            </ActionButton>
          )}
        </>
      }
    >
      {withdrawing && test.status !== 'withdrawn' && (
        <OneLineForm
          name="withdraw-reason"
          label={t('observed.withdraw.reason')}
          action={t('observed.withdraw.button')}
          longest={LONGEST_REASON}
          onSubmit={(withdraw) => change(() => ({ withdraw }))}
        />
      )}
      {readOnly && mayChange(data) && <OwnRecordNote />}
      <Outcome {...{ test, words }} />
      <InExam.Provider value>
        <PagedTable
          name="observed-slips"
          headings={[t('observed.slips.round'), t('observed.slips.slip'), t('observed.slips.severity')]}
          rows={test.slips}
          cells={(slip) => [
            slip.round,
            <>
              {slipName(words, slip)}
              <small>{stepName(words, slip.step)}</small>
            </>,
            <span class="standing observed-severity">
              <SeverityBadge severity={slip.severity} />
              {open && (
                <ActionButton id="remove" disabled={busy} onClick={() => change(() => ({ undo: slip.id }))}>
                  {t('observed.slips.remove')}
                </ActionButton>
              )}
            </span>,
          ]}
        />
      </InExam.Provider>
      <Section id="live" title={t('observed.seen')}>
        <LiveTestFields review={test} busy={busy} failed={failure !== null} sealed={!open} onChange={change} />
      </Section>
      {open && <DecisionForm {...{ test, change }} signer={data.school?.signer} />}
      <RuleSection game={test.game} />
    </SupervisorFrame>
  );
}

/** An observed test's slips and grade, and the supervisor's decision. */
export const ObservedTestPage = withObservedTest(TestDetails);
