import type { ScreenProps } from '../../../game-api/screen';
import type { GroupName, StaffSession } from '../../../school/api/session';

/** Who is signed in, and which of their groups they are working with. */
export interface StaffContext {
  readonly staff: StaffSession;
  /** Undefined until they have a group. */
  readonly group: GroupName | undefined;
  readonly chooseGroup: (id: string) => void;
  /** Reads `staff` again, as after a change to a group or to the account. */
  readonly reload: () => Promise<void>;
}

/** What every page under `#/school/<page>/<id>/<second>` is given. */
export interface SchoolPageProps extends ScreenProps, StaffContext {
  readonly id: string | undefined;
  readonly second: string | undefined;
}

/** False for an auditor, who is shown no button that changes anything. */
export function mayChange({ account }: StaffSession): boolean {
  return account.role !== 'auditor';
}
