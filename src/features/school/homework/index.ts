import { lazyPage, type Routes } from '../../../ui/router';
import type { SchoolPageProps } from '../shell/page-props';

export const PAGES: Routes<SchoolPageProps> = {
  homework: lazyPage(async () => (await import('./homework-page')).HomeworkPage),
  houses: lazyPage(async () => (await import('./houses-page')).HousesPage),
};
