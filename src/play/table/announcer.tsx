import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Handle } from '../../felt/table';

/** Changes in quick succession are announced once, in their final state. */
const SETTLE_MS = 350;

/** What has appeared on the table, or now looks different. */
function changedLabels(before: readonly Handle[], after: readonly Handle[]): string[] {
  const known = new Map(before.map(({ id, label }) => [id, label]));
  return after.filter(({ id, label }) => known.get(id) !== label).map(({ label }) => label);
}

/** Tells a screen reader what a sighted dealer would notice: dice uncovered, a bet placed, a hand set or opened. */
export function Announcer({ handles }: { handles: readonly Handle[] }): VNode {
  const announced = useRef(handles);
  const [lines, setLines] = useState<readonly string[]>([]);
  useLayoutEffect(() => {
    // The first state of the table is not read out. The user can explore it.
    if (announced.current.length === 0) announced.current = handles;
    const timer = setTimeout(() => {
      const changed = changedLabels(announced.current, handles);
      announced.current = handles;
      if (changed.length > 0) setLines(changed);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [handles.map(({ label }) => label).join()]);
  return (
    <div class="spoken-only" aria-live="polite" aria-atomic="true" data-announced>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}
