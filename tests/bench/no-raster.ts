import type { Page } from '@playwright/test';

/**
 * Without a GPU, filling a table's pixels holds the page to a few frames a second. Here the app paints every texture
 * and makes every WebGL call as usual, but the calls land on one pixel of a canvas that is not shown.
 */
export async function skipRasterising(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const { viewport } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.viewport = function () {
      if (this.canvas instanceof HTMLCanvasElement) this.canvas.style.opacity = '0';
      viewport.call(this, 0, 0, 1, 1);
    };
  });
}
