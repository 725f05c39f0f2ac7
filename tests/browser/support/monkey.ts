export interface Antics {
  readonly seed: number;
  readonly gestures: number;
}

/**
 * Runs in the page, so it can use nothing from outside itself. Taps and drags at random, mostly between things on the
 * table, and stops early if the round ends. Gives how many gestures it made.
 */
export async function monkey({ seed, gestures }: Antics): Promise<number> {
  type Point = { clientX: number; clientY: number };
  let bits = Math.imul(seed + 1, 0x9e3779b1);
  const random = (): number => {
    bits = (Math.imul(bits, 1664525) + 1013904223) >>> 0;
    return bits / 2 ** 32;
  };
  const pick = (selector: string): HTMLElement | undefined => {
    const all = document.querySelectorAll<HTMLElement>(selector);
    return all[Math.floor(random() * all.length)];
  };
  const canvas = document.querySelector('.table canvas');
  if (!canvas) return 0;
  const felt = canvas.getBoundingClientRect();
  const somewhere = (): Point => {
    const style = random() < 0.85 ? pick('[data-handle]')?.style : undefined;
    const [x = 0, y = 0, width = felt.width, height = felt.height] = style
      ? [style.left, style.top, style.width, style.height].map(parseFloat)
      : [];
    return { clientX: felt.x + x + random() * width, clientY: felt.y + y + random() * height };
  };
  const near = ({ clientX, clientY }: Point): Point => ({
    clientX: clientX + (random() - 0.5) * 200,
    clientY: clientY + (random() - 0.5) * 200,
  });
  // The monkey keeps its own time, or every tap would be half of a double one.
  let now = performance.now();
  // Only a pointer that the browser knows can be captured, and the mouse is always pointer 1.
  const send = (type: string, at: Point, pointerId = 1): void => {
    const event = new PointerEvent(type, { ...at, pointerId, isPrimary: true, pointerType: 'touch', bubbles: true });
    canvas.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: now }));
  };

  for (let made = 0; made < gestures; made++) {
    if (!canvas.isConnected) return made;
    now += random() * 1000;
    const menu = pick('.menu button, .keypad button');
    const button = menu ?? (random() < 0.04 ? pick('[data-call], .slip-card button') : undefined);
    if (button) button.click();
    else {
      let at = somewhere();
      send('pointerdown', at);
      for (let legs = random() < 0.4 ? 0 : Math.ceil(random() ** 2 * 4); legs > 0; legs--) {
        at = random() < 0.5 ? somewhere() : near(at);
        send('pointermove', at);
      }
      send(random() < 0.03 ? 'pointercancel' : 'pointerup', at);
    }
    // The screen renders in a microtask. Frames, timers and storage need a turn of the event loop.
    await (made % 50 === 0 ? new Promise((resolve) => setTimeout(resolve)) : Promise.resolve());
  }
  return gestures;
}
