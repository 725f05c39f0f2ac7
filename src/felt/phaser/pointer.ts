import type { Finger } from '../finger';
import type { Point } from '../geometry';
import { isPalm, LONG_PRESS_MS } from '../touch-limits';

const RIGHT_BUTTON = 2;

interface PointerWiring {
  readonly finger: Finger;
  readonly signal: AbortSignal;
  unit(): number;
  enabled(): boolean;
  /** Called as a finger comes down, before it does anything. */
  pressed(): void;
  /** Runs `touch`, which passes an event to the finger, and then draws the result. */
  handle(touch: () => void): void;
}

/**
 * Passes touch, pen and mouse events to a finger. Phaser's own input is off, because it reads pointers only once a
 * frame and reports a cancelled touch as a drop.
 */
export function followPointer(canvas: HTMLElement, wiring: PointerWiring): void {
  const { finger, signal } = wiring;
  // Measuring forces a layout, so it is not done in mid-drag.
  let corner = canvas.getBoundingClientRect();
  const pointOf = (event: PointerEvent): Point => {
    if (!finger.dragging) corner = canvas.getBoundingClientRect();
    return { x: (event.clientX - corner.left) / wiring.unit(), y: (event.clientY - corner.top) / wiring.unit() };
  };
  const on = <K extends keyof HTMLElementEventMap>(type: K, handle: (event: HTMLElementEventMap[K]) => void): void =>
    canvas.addEventListener(type, handle, { signal, passive: false });

  let longPress: ReturnType<typeof setTimeout> | undefined;
  on('pointerdown', (event) => {
    if (wiring.enabled() && event.button === RIGHT_BUTTON) finger.thingAt(pointOf(event))?.longPress?.();
    if (!wiring.enabled() || event.button !== 0 || isPalm(event)) return;
    clearTimeout(longPress);
    longPress = setTimeout(() => finger.longPress(event.pointerId), LONG_PRESS_MS);
    canvas.setPointerCapture(event.pointerId);
    wiring.pressed();
    wiring.handle(() => finger.down(event.pointerId, pointOf(event)));
  });
  const drop = (event: PointerEvent): void => wiring.handle(() => finger.cancel(event.pointerId));
  on('pointermove', (event) => {
    // A palm can start as a small touch and then grow.
    if (isPalm(event)) return drop(event);
    // A quick zigzag or shake can turn between two frames, so every event is read. Safari has no coalesced events on
    // plain http.
    const between = typeof event.getCoalescedEvents === 'function' ? event.getCoalescedEvents() : [];
    wiring.handle(() => {
      for (const each of between.length > 0 ? between : [event])
        finger.move(event.pointerId, pointOf(each), each.timeStamp);
    });
    if (!finger.dragging && event.pointerType === 'mouse') {
      canvas.style.cursor = wiring.enabled() && finger.thingAt(pointOf(event)) ? 'pointer' : '';
    }
  });
  on('pointerup', (event) => wiring.handle(() => finger.up(event.pointerId, pointOf(event), event.timeStamp)));
  on('pointercancel', drop);
  // By default, a quick stroke starts an invisible scroll that swallows the next tap on a button. Also, a tap ends in a
  // click, which would land on the menu that the tap has just opened.
  on('touchstart', (event) => event.cancelable && event.preventDefault());
  on('contextmenu', (event) => event.preventDefault());
}
