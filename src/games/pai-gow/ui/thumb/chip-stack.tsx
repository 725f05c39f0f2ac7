import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cents } from '../../../../engine/money';
import { chipsArt } from '../../../../felt/art/chip';

/** Enough for the sharpest phone. */
const PIXELS_PER_UNIT = 3;
const SHADOW = 3;

/** Chips as the table paints them. */
export function ChipStack({ chips, radius }: { chips: readonly Cents[]; radius: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const art = chipsArt(chips, radius);
  const [width, height] = [art.width + SHADOW, art.height];
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.setTransform(PIXELS_PER_UNIT, 0, 0, PIXELS_PER_UNIT, pen.canvas.width / 2, pen.canvas.height / 2);
    pen.clearRect(-width, -height, 2 * width, 2 * height);
    art.paint(pen);
  }, [art.key]);
  return (
    <canvas
      ref={canvas}
      class="chip-stack"
      width={Math.ceil(width * PIXELS_PER_UNIT)}
      height={Math.ceil(height * PIXELS_PER_UNIT)}
      style={{ width: `${width}px` }}
      aria-hidden="true"
    />
  );
}
