import * as v from 'valibot';
import type { Move } from '../../engine/game';
import type { Mark } from '../../engine/mark';
import { roundRecordSchema } from '../../formats/round-record-schema';

/** A round as it is kept on the device: a round file, and who dealt it, when and how. */
export interface RoundRecord extends Readonly<Omit<v.InferOutput<typeof roundRecordSchema>, 'file'>> {
  readonly file: {
    readonly game: string;
    readonly seed: string;
    readonly actions: readonly Move[];
    readonly marks: readonly Pick<Mark, 'severity'>[];
  };
}

/** Null for a record that is damaged, or that a newer release wrote. */
export function readRoundRecord(stored: unknown): RoundRecord | null {
  const result = v.safeParse(roundRecordSchema, stored);
  return result.success ? result.output : null;
}

/** Whether the dealer has done anything yet, beyond letting time pass. */
export function isBegun(record: RoundRecord): boolean {
  return record.file.actions.some((action) => action.type !== 'wait');
}
