import { MIN_TARGET_SIZE } from '../../felt/interactive';
import { DOUBLE_TAP_MS, isPalm, LONG_PRESS_MS, TAP_SLOP } from '../../felt/touch-limits';

/** A browser's own click follows a tap well within this. */
const CLICK_WAIT_MS = 150;

interface Contact {
  readonly down: PointerEvent;
  readonly at: number;
  readonly button: HTMLButtonElement | null;
  /** It is the second half of a double tap. */
  readonly secondTap: boolean;
  palm: boolean;
  moved: boolean;
}

function distance(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

function within(event: Event, selector: string): Element | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Applies the felt's touch rules to the buttons around a table. A double tap makes one move, and a palm presses
 * nothing. A tap counts even where the browser sends no click: beside a resting hand, or after a quick stroke.
 */
export function guardButtons(root: HTMLElement, signal: AbortSignal): void {
  const contacts = new Map<number, Contact>();
  let last: { readonly up: PointerEvent; readonly at: number; readonly button: HTMLButtonElement } | undefined;
  let dropClick = false;
  /** The `pointerdown` of the current touch, if it is the only one. */
  let alone: PointerEvent | undefined;
  let overdue: ReturnType<typeof setTimeout> | undefined;
  const on = <K extends keyof HTMLElementEventMap>(type: K, handle: (event: HTMLElementEventMap[K]) => void): void =>
    root.addEventListener(type, handle, { signal, capture: true });

  const isSecondTap = (down: PointerEvent): boolean => {
    if (!last || down.timeStamp - last.at > DOUBLE_TAP_MS || distance(down, last.up) > MIN_TARGET_SIZE / 2)
      return false;
    // If the first tap removed its button, the second lands on the felt or on a submenu.
    return last.button.isConnected ? last.button.matches('[data-call]') : within(down, 'canvas, [data-item]') !== null;
  };
  const isResting = ({ palm, moved, at }: Contact, now: number): boolean =>
    palm || (!moved && now - at >= LONG_PRESS_MS);
  // Chromium treats a tap after a quick stroke as "stop scrolling" and sends no click, even where nothing scrolls.
  const clickIfDropped = (button: HTMLButtonElement): void => {
    overdue = setTimeout(() => {
      dropClick = true;
      button.click();
    }, CLICK_WAIT_MS);
  };

  on('pointerdown', (down) => {
    // If a touch's element was removed, its `pointerup` may never have reached us.
    if (down.isPrimary) contacts.clear();
    const secondTap = isSecondTap(down);
    const button = within(down, 'button') as HTMLButtonElement | null;
    contacts.set(down.pointerId, { down, at: down.timeStamp, button, secondTap, palm: isPalm(down), moved: false });
    last = undefined;
    alone = contacts.size === 1 ? down : undefined;
    if (secondTap) down.stopPropagation();
  });
  on('pointermove', (event) => {
    const contact = contacts.get(event.pointerId);
    if (!contact) return;
    contact.palm ||= isPalm(event);
    contact.moved ||= distance(contact.down, event) > TAP_SLOP;
  });
  on('pointercancel', ({ pointerId }) => contacts.delete(pointerId));
  on('pointerup', (up) => {
    const contact = contacts.get(up.pointerId);
    contacts.delete(up.pointerId);
    if (!contact) return;
    const { button, secondTap, palm, moved, at } = contact;
    dropClick = secondTap || palm || contacts.size > 0;
    if (!button || secondTap || palm) return;
    last = { up, at: up.timeStamp, button };
    if (moved) return;
    if (contacts.size > 0 && [...contacts.values()].every((other) => isResting(other, at))) button.click();
    else if (contact.down === alone && up.pointerType !== 'mouse' && within(up, '.call-bar')) clickIfDropped(button);
  });
  on('click', (event) => {
    clearTimeout(overdue);
    const byPointer = event.detail > 0;
    if (!byPointer || !dropClick) return;
    event.stopPropagation();
    event.preventDefault();
  });
}
