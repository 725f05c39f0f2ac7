import type { Language } from '../../../i18n/languages';

export interface AccessTables {
  /** `token` is a hash. A link with no account makes the administrator. */
  password_links: { token: string; account_id: string | null; expires_at: number };
  /** It is not hashed, because it is shown again, and only lets someone ask. */
  class_codes: { group_id: string; code: string; link: string; expires_at: number };
  /** `code` and `link` are hashes. */
  personal_codes: { person_id: string; code: string; link: string; expires_at: number };
  join_requests: {
    id: string;
    /** A hash of the cookie of the browser that asked. */
    token: string;
    group_id: string;
    name: string;
    badge: string;
    language: Language;
    state: 'waiting' | 'admitted' | 'refused';
    /** Who they were admitted as. */
    person_id: string | null;
    expires_at: number;
  };
  /** When the last of the wrong tries under a key will have been forgiven. */
  rate_limits: { key: string; forgiven_at: number };
}

export const ACCESS_TABLES = [
  'password_links',
  'class_codes',
  'personal_codes',
  'join_requests',
  'rate_limits',
] as const satisfies (keyof AccessTables)[];
