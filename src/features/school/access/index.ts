import { lazyPage, type Routes } from '../../../ui/router';
import type { SchoolPageProps } from '../shell/page-props';

export const PAGES: Routes<SchoolPageProps> = {
  groups: lazyPage(async () => (await import('./groups-page')).GroupsPage),
  group: lazyPage(async () => (await import('./group-page')).GroupPage),
  join: lazyPage(async () => (await import('./join-page')).JoinPage),
  codes: lazyPage(async () => (await import('./codes-page')).CodesPage),
  devices: lazyPage(async () => (await import('./devices-page')).DevicesPage),
  staff: lazyPage(async () => (await import('./staff-page')).StaffPage),
  account: lazyPage(async () => (await import('./account-page')).AccountPage),
  log: lazyPage(async () => (await import('./log-page')).LogPage),
};
