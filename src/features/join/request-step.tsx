import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../i18n';
import { readOwnRequest, withdrawRequest, type OwnRequest } from '../../school/access/join-routes';
import { call } from '../../storage/school/client';
import { poll } from '../../storage/school/poll';
import { ActionButton } from '../../ui/controls';
import { explainTaskError, useTask } from '../supervisor/shared/use-task';
import { EnterStep } from './enter-step';
import { Failure, Step } from './join-parts';

const POLL_MS = 2000;

/** Follows a request until it is answered. `onGone` is called once it has been taken back, or has expired. */
export function RequestStep({ first, onGone }: { first: OwnRequest; onGone: () => void }): VNode | null {
  const [request, setRequest] = useState(first);
  const [trouble, setTrouble] = useState<string | null>(null);
  const { failure, run } = useTask();
  const withdraw = (): Promise<void> => call(withdrawRequest).then(onGone);
  const read = async (): Promise<void> => {
    try {
      setRequest(await call(readOwnRequest));
      setTrouble(null);
    } catch (error) {
      setTrouble(explainTaskError(error));
    }
  };
  useEffect(() => {
    if (request.state === 'none') onGone();
    return request.state === 'waiting' ? poll(read, POLL_MS) : undefined;
  }, [request.state]);

  if (request.state === 'none') return null;
  // If the page was closed meanwhile, the tablet may now be in other hands.
  if (request.state === 'admitted')
    return <EnterStep person={request.person} unasked={first.state === 'waiting'} onNotMe={withdraw} />;
  const { state, name, groupName: group } = request;
  return (
    <Step key={state} id={state} title={t(`join.${state}.title`)}>
      <p>{t(`join.${state}.about`, { name, group })}</p>
      <Failure text={failure ?? trouble} />
      <ActionButton id="withdraw" onClick={() => run(withdraw)}>
        {t(state === 'waiting' ? 'join.waiting.cancel' : 'join.refused.again')}
      </ActionButton>
    </Step>
  );
}
