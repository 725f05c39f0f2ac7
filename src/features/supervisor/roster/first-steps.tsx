import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { Icon } from '../../../ui/icon';
import { PathButton } from '../../../ui/path-button';
import type { SupervisorData } from '../shared/supervisor-data';

/** Guides a new supervisor to their first exam. It disappears once there is a result. */
export function FirstSteps({ data: { people, exams, summaries, root } }: { data: SupervisorData }): VNode | null {
  if (summaries.length > 0) return null;
  const steps = [
    { id: 'people', page: 'import', done: people.length > 0 },
    { id: 'exam', page: 'exam', done: exams.length > 0 },
    { id: 'give', page: exams.length > 0 ? 'give' : 'exam', done: false },
  ] as const;
  const next = steps.find(({ done }) => !done);
  return (
    <section class="learn-part">
      <h2>{t('supervisor.start.title')}</h2>
      <ol class="learn-grid first-steps">
        {steps.map((step, i) => (
          <li key={step.id} data-step={step.id}>
            <PathButton path={[root, step.page]} look={`learn-row ${step === next ? 'next' : ''}`}>
              <b class={`token ${step.done ? 'done' : ''}`}>{step.done ? <Icon name="tick" /> : i + 1}</b>
              <b>{t(`supervisor.start.${step.id}`)}</b>
            </PathButton>
          </li>
        ))}
      </ol>
    </section>
  );
}
