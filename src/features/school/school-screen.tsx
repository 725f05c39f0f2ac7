import type { VNode } from 'preact';
import type { ScreenProps } from '../../game-api/screen';
import { signedOutReplies } from '../../storage/school/client';
import { Router, type Routes } from '../../ui/router';
import { useSignalValue } from '../../ui/use-signal-value';
import { PAGES as ACCESS_PAGES } from './access';
import { SignInGate } from './access/gate';
import { PAGES as HOMEWORK_PAGES } from './homework';
import { PAGES as LIVE_PAGES } from './live';
import { PAGES as RECORD_PAGES } from './records';
import { PAGES as ROOM_PAGES } from './room';
import { ManagePage } from './shell/manage-page';
import type { SchoolPageProps } from './shell/page-props';
import { StaffProvider } from './shell/staff-context';
import { PAGES as TRANSFER_PAGES } from './transfer';

const PAGES: Routes<SchoolPageProps> = {
  ...ACCESS_PAGES,
  ...HOMEWORK_PAGES,
  ...LIVE_PAGES,
  ...RECORD_PAGES,
  ...ROOM_PAGES,
  ...TRANSFER_PAGES,
  manage: ManagePage,
};

/** `#/school/<page>/…`, for staff who have signed in. */
export function SchoolScreen(props: ScreenProps): VNode {
  const [, page = 'class', id, second] = props.address.path;
  return (
    <SignInGate key={useSignalValue(signedOutReplies)} {...props}>
      {(staff, reload) => (
        <StaffProvider {...{ staff, reload }}>
          {(context) => <Router routes={PAGES} name={page} props={{ ...props, ...context, id, second }} />}
        </StaffProvider>
      )}
    </SignInGate>
  );
}
