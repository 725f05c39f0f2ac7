import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { memoizeEach } from '../../engine/memoize';
import type { Handle } from '../../felt/table';
import { t } from '../../i18n';
import { focusIsLost, moveFocusByArrow } from '../../ui/focus';
import '../words/en/play';

interface MirrorProps {
  readonly handles: readonly Handle[];
  /** True while a menu or the keypad has the focus. */
  readonly covered: boolean;
}

/** Preact skips an element that it has seen before, and most things stay as they are from one move to the next. */
const buttonOf = memoizeEach(({ id, label, box, activate }: Handle): VNode => (
  <button
    key={id}
    type="button"
    data-handle={id}
    aria-label={label}
    style={{ left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` }}
    onClick={activate}
  />
));

/** The objects on the table as buttons, for the keyboard and screen readers. Touches go through to the canvas. */
export function Mirror({ handles, covered }: MirrorProps): VNode {
  const root = useRef<HTMLDivElement>(null);
  const last = useRef<{ id: string; index: number } | null>(null);

  // When a menu closes, focus returns to its object. If that object is gone, it goes to the one now in its position.
  useLayoutEffect(() => {
    if (covered || !last.current || !focusIsLost()) return;
    const { id, index } = last.current;
    const same = handles.findIndex((handle) => handle.id === id);
    const buttons = root.current?.querySelectorAll('button');
    buttons?.[same >= 0 ? same : Math.min(index, handles.length - 1)]?.focus({ preventScroll: true });
  }, [handles, covered]);

  useLayoutEffect(() => {
    const forget = (): void => void (last.current = null);
    addEventListener('pointerdown', forget, true);
    return () => removeEventListener('pointerdown', forget, true);
  }, []);

  const remember = ({ target }: FocusEvent): void => {
    const index = [...(root.current?.children ?? [])].findIndex((button) => button === target);
    const id = handles[index]?.id;
    if (id !== undefined) last.current = { id, index };
  };

  return (
    <div
      ref={root}
      class="mirror"
      role="group"
      aria-label={t('play.table')}
      onKeyDown={moveFocusByArrow}
      onFocusIn={remember}
    >
      {handles.map(buttonOf)}
    </div>
  );
}
