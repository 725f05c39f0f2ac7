/** One round that an instructor has dealt to a whole group. */
export interface RoomRound {
  readonly id: string;
  readonly game: string;
  readonly mode: 'guided' | 'practice';
  /** The query that opens it. */
  readonly link: string;
  /** The school has this learner's finished round. */
  readonly finished: boolean;
}
