import { useEffect, useState } from 'preact/hooks';
import { withWords } from '../i18n';

export type Loaded<T> = { status: 'loading' } | { status: 'ready'; value: T } | { status: 'failed'; error: unknown };

/** Runs `load` whenever `inputs` change. The last result stays in view until the next one comes. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({ status: 'loading' });
  useEffect(() => {
    let isCurrent = true;
    withWords(load()).then(
      (value) => isCurrent && setLoaded({ status: 'ready', value }),
      (error: unknown) => isCurrent && setLoaded({ status: 'failed', error }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return loaded;
}
