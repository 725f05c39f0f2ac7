import type { Mark } from '../engine/mark';
import type { Box } from './geometry';
import type { Sprite } from './picture';

/** A slip, shown on the table. It is only a picture: the things that take a touch stay where they were. */
export interface Showing {
  /** Whole pictures of the table, one after another. The last one stays, and has to make sense without the others. */
  readonly beats: readonly (readonly Sprite[])[];
  readonly beatMs: number;
  /** The parts of the table in which it happens. */
  readonly boxes: readonly Box[];
}

/**
 * Makes the showing of a mark from the table's own sprites, or nothing if the mark has none. While the view is
 * interactive, the last beat leaves everything that can be touched in its real place.
 */
export type ShowSlip<View> = (view: View, table: readonly Sprite[], mark: Mark) => Showing | undefined;
