import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { takeBack, type SetHomework } from '../../../school/homework/routes';
import { call } from '../../../storage/school/client';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import type { Task } from '../../supervisor/shared/use-task';

interface TakeBackProps {
  readonly assignment: SetHomework;
  readonly what: 'homework' | 'plan';
  readonly task: Task;
  readonly onDone: () => unknown;
}

export function TakeBack({ assignment: { id, revision }, what, task, onDone }: TakeBackProps): VNode {
  const [asking, setAsking] = useState(false);
  const confirm = async (): Promise<void> => {
    await call(takeBack, { params: { assignment: id }, body: { revision, wholePlan: what === 'plan' } });
    await onDone();
  };
  return (
    <>
      <ActionButton id={`take-back-${what}`} disabled={task.busy} onClick={() => setAsking(true)}>
        {t(`setHomework.takeBack.${what}`)}
      </ActionButton>
      {asking && (
        <Confirm
          title={t(`setHomework.takeBack.${what}`)}
          warning={t('setHomework.takeBack.warning')}
          action={t('setHomework.takeBack.homework')}
          onConfirm={() => task.run(confirm)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
