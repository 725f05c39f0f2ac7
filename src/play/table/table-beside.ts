import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Box } from '../../felt/table';
import { fitBeside } from './popup-position';
import './table-beside.css';

/** The whole table is shown if its longer side can still have this many pixels. Below that, cards are hard to read. */
const SMALLEST_WHOLE_TABLE = 520;

/** Shrinks the whole table into the room beside the card. On a phone, it slides until the boxes are in view. */
function makeRoom(card: HTMLElement, table: HTMLElement, boxes: readonly Box[]): void {
  const stage = (table.parentElement ?? table).getBoundingClientRect();
  const { left, top } = card.getBoundingClientRect();
  const room =
    left > stage.left + stage.width / 3
      ? { width: left - stage.left, height: stage.height }
      : { width: stage.width, height: Math.min(stage.height, top - stage.top) };
  const whole = fitBeside([], stage, room);
  const readable = whole.scale * Math.max(stage.width, stage.height) >= SMALLEST_WHOLE_TABLE;
  const { x, y, scale } = readable ? whole : fitBeside(boxes, stage, room);
  table.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * Keeps some boxes of a table that takes no touch clear of a card at its right side or at its foot. With no boxes, it
 * keeps the whole table clear. With null, it leaves the table alone.
 */
export function useTableBeside(card: RefObject<HTMLElement | null>, boxes: readonly Box[] | null): void {
  useLayoutEffect(() => {
    const element = card.current;
    const table = element?.closest('.play')?.querySelector<HTMLElement>('.table');
    if (!element || !table || !boxes) return;
    const observer = new ResizeObserver(() => makeRoom(element, table, boxes));
    observer.observe(element);
    observer.observe(table);
    return () => {
      observer.disconnect();
      table.style.transform = '';
    };
  }, [boxes]);
}
