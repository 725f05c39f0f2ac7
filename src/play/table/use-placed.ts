import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../felt/geometry';
import type { Size } from './popup-position';

/** Puts an element where `place` says within its offset parent, and again when either changes size. */
export function usePositioned<T extends HTMLElement>(
  place: (size: Size, stage: Size) => Point,
  inputs: readonly unknown[],
): RefObject<T | null> {
  const ref = useRef<T>(null);
  const latest = useRef(place);
  latest.current = place;
  useLayoutEffect(() => {
    const element = ref.current;
    const stage = element?.offsetParent;
    if (!element || !stage) return;
    const move = (): void => {
      const { x, y } = latest.current(
        { width: element.offsetWidth, height: element.offsetHeight },
        { width: stage.clientWidth, height: stage.clientHeight },
      );
      element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
    };
    move();
    const observer = new ResizeObserver(move);
    observer.observe(element);
    observer.observe(stage);
    return () => observer.disconnect();
  }, inputs);
  return ref;
}
