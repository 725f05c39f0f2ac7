import { lazyPage, type Routes } from '../../../ui/router';
import type { SchoolPageProps } from '../shell/page-props';

export const PAGES: Routes<SchoolPageProps> = {
  'move-in': lazyPage(async () => (await import('./move-in-page')).MoveInPage),
  'person-data': lazyPage(async () => (await import('./person-data-page')).PersonDataPage),
};
