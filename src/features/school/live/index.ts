import { lazyPage, type Routes } from '../../../ui/router';
import type { SchoolPageProps } from '../shell/page-props';

const Replay = lazyPage(async () => (await import('./replay-page')).ReplayPage);

export const PAGES: Routes<SchoolPageProps> = {
  class: lazyPage(async () => (await import('./class-page')).ClassPage),
  learner: lazyPage(async () => (await import('./learner-page')).LearnerPage),
  slips: lazyPage(async () => (await import('./slips-page')).SlipsPage),
  'room-round': lazyPage(async () => (await import('./room-round-page')).RoomRoundPage),
  replay: Replay,
  projector: Replay,
};
