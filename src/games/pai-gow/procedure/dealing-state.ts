/** How far the steps that only some houses have are done. It can all be seen. Replace it, and do not change it. */
export interface DealingState {
  /** The deck has gone into a shoe, or into a machine that only shuffles. That ends the shuffle. */
  readonly shuffleEnded?: true;
  readonly inShoe?: true;
  /** A machine that only shuffles has been `started`, and then `emptied` of the deck that is dealt. */
  readonly shuffler?: 'started' | 'emptied';
  /** Card by card, the deal begins with the number. */
  readonly numberBegun?: true;
  /** The hands that have been counted after a wrong stub, the latest last. */
  readonly searched?: readonly number[];
  /** The seats that have been offered the bank. */
  readonly bankOffered?: readonly number[];
}
