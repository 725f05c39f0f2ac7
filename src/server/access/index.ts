import { SHARED, type Owners } from '../core/caller';
import type { Handler } from '../core/handler';
import { accountHandlers } from './accounts';
import { admissionHandlers } from './admissions';
import { groupHandlers } from './groups';
import { joiningHandlers } from './joining';
import { logHandlers } from './log';
import { setUpHandlers } from './set-up';
import { signInHandlers } from './sign-in';
import { tabletHandlers, tabletOwner } from './tablets';

export { resetPassword } from './password-links';
export { startSetUp } from './set-up';

export const handlers: readonly Handler[] = [
  ...setUpHandlers,
  ...signInHandlers,
  ...accountHandlers,
  ...groupHandlers,
  ...admissionHandlers,
  ...tabletHandlers,
  ...joiningHandlers,
  ...logHandlers,
];

export const owners: Owners = { account: SHARED, tablet: tabletOwner };
