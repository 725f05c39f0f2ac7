import * as v from 'valibot';
import type { HouseRules, NamedHouse } from '../../engine/house';
import { printOf } from '../../formats/fingerprint';
import type { Faults } from '../../game-api/house-ui';
import { removePreference, readPreference, writePreference } from '../../storage/preferences';

export function draftName(game: string, id: string, copy: boolean): string {
  return `${game}.draft.${copy ? 'copy' : 'edit'}.${id}`;
}

/** A draft may hold values that are out of range, but it must have a house's shape. */
export function recallDraft<H extends NamedHouse>(name: string, { schema }: HouseRules<H>): H | null {
  try {
    const draft: unknown = JSON.parse(readPreference(name) ?? 'null');
    return v.safeParse(schema, draft).issues?.some(({ kind }) => kind === 'schema') ? null : (draft as H);
  } catch {
    return null;
  }
}

function baseName(name: string): string {
  return `${name}.base`;
}

/** `base` is the house that the draft is a change to. */
export function rememberDraft(name: string, house: NamedHouse, base: NamedHouse): void {
  writePreference(name, JSON.stringify(house));
  writePreference(baseName(name), printOf(base));
}

/** False too for a draft of the first release, which did not say what it began from. */
export function isDraftOf(name: string, base: NamedHouse): boolean {
  return readPreference(baseName(name)) === printOf(base);
}

export function forgetDraft(name: string): void {
  removePreference(name);
  removePreference(baseName(name));
}

export function forgetDrafts(game: string, id: string): void {
  for (const copy of [false, true]) forgetDraft(draftName(game, id, copy));
}

export function faultsOf<H extends NamedHouse>(house: H, { schema }: HouseRules<H>): Faults {
  const issues = v.safeParse(schema, house).issues ?? [];
  return new Map(
    issues.toReversed().map((issue) => [v.getDotPath(issue) ?? '', issue.type === 'check' ? issue.message : 'range']),
  );
}
