import type { Box, Frame, Point } from '../../../../felt/geometry';
import type { Tray } from './pay-tray';

/** Where everything lies, in table units. A card in the row of stacks is 70 of them wide. */
export interface Layout {
  readonly unit: number;
  readonly width: number;
  readonly height: number;
  /** The outer edge of the rail, from the dealer's left round to their right. */
  readonly edge: readonly Point[];
  /** Seat 1 first. Each frame begins at the rail's outer edge, and its y runs in towards the dealer. */
  readonly seats: readonly Frame[];
  /** The middle of the row of stacks. The showdown uses the same line, since the stacks have gone by then. */
  readonly row: Point;
  /** The middle of the dealer's High and Low, taken together. */
  readonly dealer: Point;
  /** The name printed on the felt, where there is room for it. */
  readonly title: Point | null;
  readonly deck: Point;
  readonly holder: Point;
  readonly sign: Point;
  readonly rack: Box;
  /** Where chips from the rack are counted out, and the buttons that go with them. */
  readonly tray: Tray;
  /** Where things that share the tray's corner lie while it is out. */
  readonly besideTray?: Pick<Layout, 'cup' | 'lid' | 'closeUp'>;
  /** The dealer's own circle. It holds the marker while the house banks, and the house's bet while a player does. */
  readonly house: Point;
  /** The supply of Envy buttons. */
  readonly envy: Point;
  /** The placards in the corners: the Fortune pay table, and the last round, which hangs below what is being said. */
  readonly pays: Point;
  readonly history: Point;
  /** Where a die that jumps out of the cup comes to rest. */
  readonly stray: Point;
  readonly push: Point;
  readonly saucer: Point;
  /** Where the cup is set down, and where its lid lies when it is off. */
  readonly cup: Point;
  readonly lid: Point;
  readonly closeUp: Box;
  readonly machine: Point;
}
