import * as v from 'valibot';

/** Which versions a house or an exam grew out of, so that a restore can tell an older one from a rival. */
export interface VersionHistory {
  /** The prints of its earlier versions, oldest first. */
  readonly earlier?: readonly string[];
  /** Its print before a restore gave it another name or id, to tell it from a namesake. */
  readonly copyOf?: string;
}

export const versionHistoryFields = {
  earlier: v.exactOptional(v.array(v.string())),
  copyOf: v.exactOptional(v.string()),
};

/** The lineage of the version that takes the place of one with this lineage and print. */
export function after({ earlier = [], copyOf }: VersionHistory, fingerprint: string): VersionHistory {
  return { earlier: [...earlier, copyOf ?? fingerprint] };
}
