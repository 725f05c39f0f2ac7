import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoundState } from '../../engine/game';
import type { RoundSession } from '../../engine/round-session';

export type Verdict = 'right' | 'wrong';

interface Judging {
  /** Whether the item is over. */
  readonly ends: (state: RoundState) => boolean;
  readonly onEnd: (verdict: Verdict) => void;
  /** Called a moment after a right answer: long enough to see it land. */
  readonly onward: () => void;
  readonly pause: number;
}

/** How the item on the table went, or null while it is being dealt. Once it is over, the table takes no more moves. */
export function useVerdict(session: RoundSession, judging: Judging): Verdict | null {
  const [ended, setEnded] = useState<{ session: RoundSession; verdict: Verdict } | null>(null);
  const latest = useRef(judging);
  latest.current = judging;
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = session.listen((state) => {
      if (!latest.current.ends(state)) return;
      session.close();
      const verdict = state.marks.length === 0 ? 'right' : 'wrong';
      setEnded({ session, verdict });
      latest.current.onEnd(verdict);
      if (verdict === 'right') timer = setTimeout(() => latest.current.onward(), latest.current.pause);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [session]);
  return ended?.session === session ? ended.verdict : null;
}
