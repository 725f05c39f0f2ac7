import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** `lost`: the browser has taken the WebGL context away. `plain`: it did not give it back, so Canvas draws instead. */
export type CanvasState = 'shown' | 'lost' | 'plain';

const RESTORE_WAIT_MS = 4000;

/** Follows whether the canvas inside an element can be drawn on. */
export function useCanvasState(parent: RefObject<HTMLElement | null>): CanvasState {
  const [canvasState, setCanvasState] = useState<CanvasState>('shown');
  useEffect(() => {
    const listeners = new AbortController();
    // These events do not bubble.
    const options = { signal: listeners.signal, capture: true };
    parent.current?.addEventListener('webglcontextlost', () => setCanvasState('lost'), options);
    parent.current?.addEventListener('webglcontextrestored', () => setCanvasState('shown'), options);
    return () => listeners.abort();
  }, [parent]);
  useEffect(() => {
    if (canvasState !== 'lost') return;
    const timer = setTimeout(() => setCanvasState('plain'), RESTORE_WAIT_MS);
    return () => clearTimeout(timer);
  }, [canvasState]);
  return canvasState;
}
