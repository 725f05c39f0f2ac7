import { lazyPage, type Routes } from '../../../ui/router';
import type { SchoolPageProps } from '../shell/page-props';

export const PAGES: Routes<SchoolPageProps> = {
  room: lazyPage(async () => (await import('./room-pages')).RoomPages),
};
