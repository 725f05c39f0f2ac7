import { sameName, type Identity } from '../../certify/people/identity';
import type { Person } from '../../certify/people/person';

interface Account {
  readonly name: string;
  /** Their own line on the roster. */
  readonly person: string | null;
}

/**
 * Whether a line of the roster, or a name that was typed, may be this member of staff. The name counts even where the
 * account has a line, because they may be on the roster twice.
 */
export function isOneself(account: Account, someone: Person | Pick<Identity, 'name'>): boolean {
  const lines: readonly { id?: string; name: string }[] = [someone, ...('merged' in someone ? someone.merged : [])];
  return lines.some(({ id, name }) => id === account.person || sameName(name, account.name));
}
