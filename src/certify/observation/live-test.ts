import { latestEvents, type HistoryEvent } from '../../formats/event-history';

export const LIVE_TEST = ['handling', 'procedure', 'payouts', 'protection', 'calls', 'pace'] as const;

export const LONGEST_NOTES = 4000;
/** The most letters in the reason for a waiver or a decision. */
export const LONGEST_REASON = 300;

/** What a supervisor writes down at a real table, in the review of a result or in an observed test. */
export interface LiveTest {
  readonly notes: string;
  /** The points that were seen done. */
  readonly checked: readonly string[];
}

interface NotesChange {
  readonly notes: string;
  /** The notes as the writer last saw them. */
  readonly was: string;
}

export type LiveTestChange = NotesChange | { readonly point: string; readonly on: boolean };

/** The notes after a change. If another tab has changed them meanwhile, its text is kept above the new text. */
export function notesOver(stored: string, { notes, was }: NotesChange): string {
  return stored !== was && !notes.includes(stored) ? `${stored}\n\n${notes}` : notes;
}

/** Notes that were written on two devices are both shown. One that is only the start of another adds nothing. */
export function mergedNotes(events: readonly (HistoryEvent & { kind: string; text?: string })[]): string {
  const texts = latestEvents(events, ({ kind }) => kind === 'noted')
    .map(({ text = '' }) => text)
    .sort();
  return texts.filter((text, i) => !texts[i + 1]?.startsWith(text)).join('\n\n');
}
