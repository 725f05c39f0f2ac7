import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Move, Slip } from '../../engine/game';
import type { RoundSession } from '../../engine/round-session';
import type { Box } from '../../felt/table';
import { t, tDynamic, tOptional } from '../../i18n';
import { useSlipShowing } from './slip-showing';

/** The slips of one action, and the move that made them. */
export interface ShownSlips {
  readonly slips: readonly Slip[];
  readonly move: Move;
}

/**
 * The least time that a slip's card stays. A slip that stands may happen in the middle of a sweep, so the next move
 * must not remove its card at once. The card of a stopped step goes with the retry.
 */
const READING_MS = { stands: 9000, stopped: 0, void: 9000 } as const;

/** The floor gives a stopped step one more try before it shows the answer. */
export function showsAnswer(slip: Slip): boolean {
  return slip.then !== 'stopped' || slip.misses >= 2;
}

/** Has the table show the latest slip whose answer is no longer hidden. Returns what its card must not cover. */
export function useSlipsOnTable(session: RoundSession, shown: ShownSlips | null): readonly Box[] {
  const slips = useMemo(() => (shown?.slips ?? []).filter(showsAnswer).toReversed(), [shown]);
  const { boxes } = useSlipShowing(session, slips);
  // A card may outlast the showing. It keeps the boxes, so that it does not jump while it is being read.
  const kept = useRef({ slips, boxes });
  if (boxes.length > 0 || kept.current.slips !== slips) kept.current = { slips, boxes };
  return kept.current.boxes;
}

/** What the trainee is to do next. A slip that stands changes the round in its own way, so each has its own words. */
export function nextStepAfterSlip(game: string, slip: Slip): string {
  if (slip.then === 'stands') return tDynamic(`${game}.advice.follows.${slip.mark.id}`, slip.mark.facts);
  if (showsAnswer(slip)) return t(`slip.${slip.then}`, { case: 'shown' });
  return tOptional(`${game}.advice.retry.${slip.mark.id}`) ?? t('slip.stopped', { case: 'hidden' });
}

/**
 * The latest slips. They are cleared once there was time to read them and the trainee has moved on, or on `dismiss`.
 */
export function useSlips(session: RoundSession): [shown: ShownSlips | null, dismiss: () => void] {
  const [shown, setShown] = useState<ShownSlips | null>(null);
  useLayoutEffect(() => {
    /** Undefined while no card is shown. */
    let readBy: number | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const clear = (): void => {
      readBy = undefined;
      setShown(null);
    };
    const stop = session.listen(({ slips }, move) => {
      if (move.type === 'wait' && slips.length === 0) return;
      clearTimeout(timer);
      if (slips.length === 0) {
        if (readBy !== undefined) timer = setTimeout(clear, readBy - performance.now());
        return;
      }
      readBy = performance.now() + Math.max(...slips.map((slip) => READING_MS[slip.then]));
      setShown({ slips, move });
    });
    return () => {
      stop();
      clearTimeout(timer);
      setShown(null);
    };
  }, [session]);
  return [shown, () => setShown(null)];
}
