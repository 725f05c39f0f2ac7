import { useRef, useState } from 'preact/hooks';
import { InputError } from '../../../engine/input-error';
import { t } from '../../../i18n';
import { explainInputError } from '../../../i18n/input-errors';

export function explainTaskError(error: unknown): string {
  return error instanceof InputError ? explainInputError(error) : t('trouble.tryReload');
}

export interface Task {
  readonly busy: boolean;
  /** Why the last thing asked for was not done. */
  readonly failure: string | null;
  readonly run: (work: () => unknown) => void;
}

/** Runs tasks one at a time, in order. So a note that is saved on leaving its field is stored before a sign-off. */
export function useTask(): Task {
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [waiting, setWaiting] = useState(0);
  const [failure, setFailure] = useState<string | null>(null);
  const run = (work: () => unknown): void => {
    setWaiting((count) => count + 1);
    setFailure(null);
    queue.current = queue.current
      .then(work)
      .catch((error: unknown) => setFailure(explainTaskError(error)))
      .finally(() => setWaiting((count) => count - 1));
  };
  return { busy: waiting > 0, failure, run };
}
