import { expect, test as base } from '@playwright/test';

export { expect };

/** A folder for pictures of the screens, when they are wanted. */
export const SHOTS = process.env.DRAGON_HEAD_SHOTS;

/**
 * Runs in the page. With no GPU, copying sprites onto the felt is half of what a round costs. All art is still painted,
 * and every call is still made and checked, but under an empty clip.
 */
function skipPixels(): void {
  const pen = CanvasRenderingContext2D.prototype;
  for (const name of ['clearRect', 'drawImage'] as const) {
    const draw = pen[name];
    pen[name] = function (...given) {
      if (!this.canvas.matches('.table canvas')) return draw.apply(this, given);
      this.save();
      this.beginPath();
      this.clip();
      draw.apply(this, given);
      this.restore();
    };
  }
}

/** Runs in the page. Every table that opens would otherwise synthesise all of its sounds. */
function startMuted(): void {
  if (location.protocol === 'http:') localStorage['dragon-head.muted'] ??= 'true';
}

/** A test that looks at the felt, or should play its sounds, says so: `test.use({ pixels: true, sound: true })`. */
export const test = base.extend<{ pixels: boolean; sound: boolean }>({
  pixels: [Boolean(SHOTS), { option: true }],
  sound: [false, { option: true }],
  context: async ({ context, pixels, sound }, use) => {
    if (!pixels) await context.addInitScript(skipPixels);
    if (!sound) await context.addInitScript(startMuted);
    // The app logs a text key that has no sentence. No test may meet one.
    const missing: string[] = [];
    context.on(
      'console',
      (message) => message.text().startsWith('There is no text for') && missing.push(message.text()),
    );
    await use(context);
    expect(missing).toEqual([]);
  },
});

/** Fails each test in the file whose page throws, or logs an error. */
export function failOnPageErrors(): void {
  let errors: string[];
  test.beforeEach(({ page }) => {
    errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  });
  test.afterEach(() => expect(errors).toEqual([]));
}
