import * as v from 'valibot';

/**
 * The earlier versions of a house or an exam. A restore uses them to tell an older version from one that was edited
 * separately.
 */
export interface VersionHistory {
  /** The short fingerprints of its earlier versions, oldest first. */
  readonly earlier?: readonly string[];
  /** Its short fingerprint before a restore changed its name or id to avoid a clash. */
  readonly copyOf?: string;
}

export const versionHistoryFields = {
  earlier: v.exactOptional(v.array(v.string())),
  copyOf: v.exactOptional(v.string()),
};

/** The history for the next version of a record that has this history and fingerprint. */
export function nextVersionHistory({ earlier = [], copyOf }: VersionHistory, fingerprint: string): VersionHistory {
  return { earlier: [...earlier, copyOf ?? fingerprint] };
}
