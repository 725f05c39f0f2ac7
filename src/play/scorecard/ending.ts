import type { ComponentChildren } from 'preact';

/** What follows work that was set by someone else: a word on where it leaves the learner, and the Next button. */
export interface Ending {
  readonly notice: ComponentChildren;
  readonly button: ComponentChildren;
  /** The button is itself the way home, so the screen needs no other. */
  readonly goesHome?: boolean;
}
