import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** `lost`: the browser has taken the WebGL context away. `plain`: it did not give it back, so Canvas draws instead. */
export type Picture = 'shown' | 'lost' | 'plain';

const PATIENCE_MS = 4000;

/** Follows whether the canvas inside an element can be drawn on. */
export function usePicture(parent: RefObject<HTMLElement | null>): Picture {
  const [picture, setPicture] = useState<Picture>('shown');
  useEffect(() => {
    const life = new AbortController();
    // These events do not bubble.
    const options = { signal: life.signal, capture: true };
    parent.current?.addEventListener('webglcontextlost', () => setPicture('lost'), options);
    parent.current?.addEventListener('webglcontextrestored', () => setPicture('shown'), options);
    return () => life.abort();
  }, [parent]);
  useEffect(() => {
    if (picture !== 'lost') return;
    const timer = setTimeout(() => setPicture('plain'), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [picture]);
  return picture;
}
