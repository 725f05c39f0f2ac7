import * as v from 'valibot';
import type { HouseRules, NamedHouse } from '../../engine/house';
import { shortFingerprintOf } from '../../formats/fingerprint';
import type { FieldErrors } from '../../game-api/house-ui';
import { readPreference, removePreference, writePreference } from '../../storage/browser/preferences';

export function draftKey(game: string, id: string, copy: boolean): string {
  return `${game}.draft.${copy ? 'copy' : 'edit'}.${id}`;
}

/** A draft may hold values that are out of range, so only its shape is checked. */
function hasHouseShape<H extends NamedHouse>(draft: unknown, { schema }: HouseRules<H>): draft is H {
  return !v.safeParse(schema, draft).issues?.some(({ kind }) => kind === 'schema');
}

export function loadDraft<H extends NamedHouse>(key: string, rules: HouseRules<H>): H | null {
  try {
    const draft: unknown = JSON.parse(readPreference(key) ?? 'null');
    return hasHouseShape(draft, rules) ? draft : null;
  } catch {
    return null;
  }
}

function baseKey(key: string): string {
  return `${key}.base`;
}

/** `base` is the house that the editing started from. */
export function saveDraft(key: string, house: NamedHouse, base: NamedHouse): void {
  writePreference(key, JSON.stringify(house));
  writePreference(baseKey(key), shortFingerprintOf(base));
}

/**
 * Whether the draft was started from `base`. False for a draft from the first release, which did not store its base.
 */
export function isDraftOf(key: string, base: NamedHouse): boolean {
  return readPreference(baseKey(key)) === shortFingerprintOf(base);
}

export function deleteDraft(key: string): void {
  removePreference(key);
  removePreference(baseKey(key));
}

export function deleteDrafts(game: string, id: string): void {
  for (const copy of [false, true]) deleteDraft(draftKey(game, id, copy));
}

export function fieldErrorsOf<H extends NamedHouse>(house: H, { schema }: HouseRules<H>): FieldErrors {
  const issues = v.safeParse(schema, house).issues ?? [];
  return new Map(
    issues.toReversed().map((issue) => [v.getDotPath(issue) ?? '', issue.type === 'check' ? issue.message : 'range']),
  );
}
