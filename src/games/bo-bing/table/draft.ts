import type { BoBingState } from '../procedure/state';

export interface Draft {
  /** The moment at which the score sheet was opened. The next action closes it. */
  readonly sheetOpenAt: string | null;
}

export function momentOf(state: BoBingState): string {
  return `${state.seed}/${state.actions}`;
}

export function readDraft(saved: unknown, state: BoBingState): Draft {
  const now = momentOf(state);
  const open = typeof saved === 'object' && saved !== null && 'sheetOpenAt' in saved && saved.sheetOpenAt === now;
  return { sheetOpenAt: open ? now : null };
}
