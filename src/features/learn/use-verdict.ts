import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoundState } from '../../engine/game';
import type { RoundSession } from '../../engine/round-session';

export type Verdict = 'right' | 'wrong';

interface VerdictOptions {
  readonly isOver: (state: RoundState) => boolean;
  /** Records the item, and gives the verdict on it. */
  readonly onEnd: () => Verdict;
  /** Called `pause` ms after a right answer, so that the learner has time to see it. */
  readonly goToNext: () => void;
  readonly pause: number;
}

/** How the item on the table went, or null while it is being dealt. Once it is over, the table takes no more moves. */
export function useVerdict(session: RoundSession, options: VerdictOptions): Verdict | null {
  const [ended, setEnded] = useState<{ session: RoundSession; verdict: Verdict } | null>(null);
  const latest = useRef(options);
  latest.current = options;
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = session.listen((state) => {
      if (!latest.current.isOver(state)) return;
      session.close();
      const verdict = latest.current.onEnd();
      setEnded({ session, verdict });
      if (verdict === 'right') timer = setTimeout(() => latest.current.goToNext(), latest.current.pause);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [session]);
  return ended?.session === session ? ended.verdict : null;
}
