/** An exam that is open for the learner's group. It is left out once their own attempt is over. */
export interface SittingBriefing {
  readonly id: string;
  /** The exam's name. */
  readonly name: string;
  /** Whether their clock has started. */
  readonly running: boolean;
}
