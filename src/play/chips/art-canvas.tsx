import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Art } from '../../felt/picture';

/** Enough for the sharpest phone. */
const PIXELS_PER_UNIT = 3;
const SHADOW = 3;

/** A piece of the table's art, away from the table. */
export function ArtCanvas({ art }: { art: Art }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [art.width + 2 * SHADOW, art.height + 2 * SHADOW];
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
      width={Math.ceil(width * PIXELS_PER_UNIT)}
      height={Math.ceil(height * PIXELS_PER_UNIT)}
      style={{ display: 'block', width: `${width}px`, maxWidth: '100%', pointerEvents: 'none' }}
      aria-hidden="true"
    />
  );
}
