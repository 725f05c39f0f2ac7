import type { GameUi } from '../../../game-api/game-ui';
import { useLoaded } from '../../../ui/use-loaded';
import { explainTaskError, useTask, type Task } from '../../supervisor/shared/use-task';
import { usePolled } from '../shell/use-polled';
import { Names } from './names';
import '../../supervisor/words/en/supervisor';
import '../words/en/homework-errors';
import '../words/en/practice-errors';
import './live.css';

export interface Live<T> {
  /** Undefined until the first answer. */
  readonly view: (T & { readonly names: Names }) | undefined;
  readonly failure: string | null;
  readonly refresh: () => Promise<void>;
  /** Its `run` also brings the view up to date. */
  readonly task: Pick<Task, 'busy' | 'run'>;
}

/** A page's data, kept up to date, with the names of what it speaks of. */
export function useLive<T extends object>(
  games: readonly GameUi[],
  load: () => Promise<T>,
  inputs: readonly unknown[],
): Live<T> {
  const names = useLoaded(() => Names.load(games), []);
  const [polled, refresh] = usePolled(load, inputs);
  const { busy, failure, run } = useTask();
  const errors = [names, polled].map((each) => (each.status === 'failed' ? each.error : null));
  const error = errors[0] ?? errors[1] ?? (polled.status === 'ready' ? polled.trouble : null);
  return {
    view: polled.status === 'ready' && names.status === 'ready' ? { ...polled.value, names: names.value } : undefined,
    failure: failure ?? (error === null ? null : explainTaskError(error)),
    refresh,
    task: { busy, run: (work) => run(() => Promise.resolve(work()).finally(refresh)) },
  };
}
