import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../i18n';
import type { Joiner } from '../../school/access/join-routes';
import { currentLearner } from '../../storage/browser/preferences';
import { ActionButton } from '../../ui/controls';
import { useLoaded } from '../../ui/use-loaded';
import { explainFailure } from '../settings/shared/explain-failure';
import { blankLearner } from '../settings/learners/school-learners';
import { useTask } from '../supervisor/shared/use-task';
import { enterAs, planLearner } from './enter-school';
import { Failure, Step } from './join-parts';

interface EnterStepProps {
  readonly person: Joiner;
  /** A personal code. It is used up only once they have said that they are this person. */
  readonly code?: string;
  /** Whether to go in with no tap, if there is nothing to ask. */
  readonly unasked?: boolean;
  readonly onNotMe: () => unknown;
}

export function EnterStep({ person, code, unasked, onNotMe }: EnterStepProps): VNode {
  const planned = useLoaded(() => planLearner(person), [person.id]);
  const { busy, failure, run } = useTask();
  const plan = planned.status === 'ready' ? planned.value : undefined;
  const enter = plan && 'learner' in plan ? () => enterAs(plan.learner, code, plan.isBack) : undefined;
  useEffect(() => {
    if (unasked && enter) run(enter);
  }, [plan]);
  const button = (id: 'go' | 'mine' | 'fresh' | 'notMe', look: string, work: () => unknown): VNode => (
    <ActionButton id={`enter-${id}`} look={look} disabled={busy} onClick={() => run(work)}>
      {t(`join.enter.${id}`)}
    </ActionButton>
  );
  return (
    <Step id="enter" title={t('join.enter.title', { name: person.name })}>
      <p>{t('join.enter.about')}</p>
      <Failure text={planned.status === 'failed' ? explainFailure(planned.error) : failure} />
      {enter && button('go', 'primary', enter)}
      {plan && 'ask' in plan && (
        <>
          <b>
            {t('join.enter.earlier', {
              count: plan.ask.records,
              ...(plan.ask.name && { case: 'named', learner: plan.ask.name }),
            })}
          </b>
          {button('mine', 'primary', () => enterAs(currentLearner(), code))}
          {button('fresh', '', async () => enterAs(await blankLearner(), code))}
        </>
      )}
      {plan && button('notMe', 'plain', onNotMe)}
    </Step>
  );
}
