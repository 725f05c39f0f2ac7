import type { Language } from '../../../i18n/languages';
import type { StaffRole } from '../../../school/api/route';

export interface SchoolTables {
  settings: { key: string; value: string };
  groups: { id: string; name: string; language: Language; revision: number; created_at: number };
  people: {
    id: string;
    /** A person with no group is seen only by administrators and auditors. */
    group_id: string | null;
    language: Language;
    /** The person that this one was merged into, or its own id. */
    main_id: string;
    /** These three repeat what `record` says, for searching. */
    name: string;
    badge: string;
    roster_key: string;
    /** A `PersonRecord`. */
    record: string;
    revision: number;
  };
  accounts: {
    id: string;
    /** In lower case. */
    username: string;
    name: string;
    role: StaffRole;
    /** A hash. Null until they have chosen a password. */
    password: string | null;
    /** Their own line on the roster. */
    person_id: string | null;
    disabled_at: number | null;
    revision: number;
    created_at: number;
  };
  group_staff: { group_id: string; account_id: string };
  /** It has an account or a person, never both. */
  sessions: {
    id: string;
    /** A hash of the cookie, so that a copy of the database signs no one in. */
    token: string;
    account_id: string | null;
    person_id: string | null;
    /** The browser's own description of itself. */
    device: string;
    created_at: number;
    expires_at: number;
    seen_at: number;
    /** The path of the screen that a learner has open. Null while their page is hidden. */
    activity: string | null;
  };
  audit_log: {
    id: string;
    /** The order of the entries, whatever the clock said. */
    seq: number;
    at: number;
    /** Null for the command line. */
    actor_id: string | null;
    actor_name: string;
    kind: string;
    /** Only ids, which outlive what they name. Names are looked up when the log is read, so an erasure leaves none. */
    about_person: string | null;
    about_group: string | null;
    about_account: string | null;
    facts: string;
  };
}

export const SCHOOL_TABLES = [
  'settings',
  'groups',
  'people',
  'accounts',
  'group_staff',
  'sessions',
  'audit_log',
] as const satisfies (keyof SchoolTables)[];
