import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const EVERY_MS = 250;

/** What `read` gives now. The component is drawn again whenever that changes, as time passes or another tab acts. */
export function usePolled<T extends string | number | boolean | null | undefined>(read: () => T): T {
  const latest = useRef(read);
  latest.current = read;
  const value = read();
  const [, setDrawn] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => latest.current() !== value && setDrawn((count) => count + 1), EVERY_MS);
    return () => clearInterval(timer);
  }, [value]);
  return value;
}
