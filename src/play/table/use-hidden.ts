import { useEffect, useState } from 'preact/hooks';
import type { RoundSession } from '../../engine/round-session';

/** Whether the page is out of sight. The round is held and saved in the event itself: there may be no later chance. */
export function useHidden(session: RoundSession): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const update = (): void => {
      session.hold('hidden', document.hidden);
      setHidden(document.hidden);
    };
    update();
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, [session]);
  return hidden;
}
