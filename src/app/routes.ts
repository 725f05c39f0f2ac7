import { isLockedElsewhere, lockedSitting } from '../features/exam/attempts/device-lock';
import { Home } from '../features/home/home';
import type { ScreenProps } from '../game-api/screen';
import type { Address } from '../ui/address';
import { lazyPage, type Routes } from '../ui/router';

const Houses = lazyPage(async () => (await import('../features/houses/houses-screen')).HousesScreen);
const School = lazyPage(async () => (await import('./school-routes')).SchoolRoutes);

/** No address can name this screen, since a part of a path never holds a slash. */
const EXAM_UNDER_WAY = '/under-way';

/** Every screen, by the first part of its path. */
export const SCREENS: Routes<ScreenProps> = {
  '': Home,
  round: lazyPage(async () => (await import('../features/practice/round-screen')).RoundScreen),
  replay: lazyPage(async () => (await import('../features/practice/replay-screen')).ReplayScreen),
  course: lazyPage(async () => (await import('../features/learn/course/course-screen')).CourseScreen),
  lesson: lazyPage(async () => (await import('../features/learn/course/lesson-screen')).LessonScreen),
  drills: lazyPage(async () => (await import('../features/learn/drills/drills-screen')).DrillsScreen),
  drill: lazyPage(async () => (await import('../features/learn/drills/drill-screen')).DrillScreen),
  today: lazyPage(async () => (await import('../features/learn/drills/drill-screen')).TodayScreen),
  progress: lazyPage(async () => (await import('../features/learn/progress/progress-screen')).ProgressScreen),
  plan: lazyPage(async () => (await import('../features/learn/plan/plan-screen')).PlanScreen),
  shift: lazyPage(async () => (await import('../features/learn/shift/shift-screen')).ShiftScreen),
  rules: lazyPage(async () => (await import('../features/learn/rule-book/rule-book-screen')).RuleBookScreen),
  phrasebook: lazyPage(async () => (await import('../features/learn/phrasebook/phrasebook-screen')).PhrasebookScreen),
  classroom: lazyPage(async () => (await import('../features/classroom/classroom-screen')).ClassroomScreen),
  page: lazyPage(async () => (await import('../features/practice/game-page-screen')).GamePageScreen),
  settings: lazyPage(async () => (await import('../features/settings/settings-screen')).SettingsScreen),
  learners: lazyPage(async () => (await import('../features/settings/learners/learners-screen')).LearnersScreen),
  open: lazyPage(async () => (await import('../features/open-link/open-link-screen')).OpenLinkScreen),
  houses: Houses,
  house: Houses,
  supervisor: lazyPage(async () => (await import('../features/supervisor/supervisor-screen')).SupervisorScreen),
  exam: lazyPage(async () => (await import('../features/exam/link-screen')).ExamLinkScreen),
  mock: lazyPage(async () => (await import('../features/exam/mock-screen')).MockScreen),
  exams: lazyPage(async () => (await import('../features/exam/list-screen')).ExamListScreen),
  sitting: lazyPage(async () => (await import('../features/exam/sitting-screen')).SittingScreen),
  school: School,
  join: School,
  'my-school': School,
  homework: School,
  room: School,
  certificate: School,
  [EXAM_UNDER_WAY]: lazyPage(async () => (await import('../features/exam/under-way-screen')).UnderWayScreen),
};

/** During a supervised exam, every address leads to that exam. */
export function screenName({ path, query }: Address): string {
  const lock = lockedSitting();
  if (lock !== null) return isLockedElsewhere() ? EXAM_UNDER_WAY : lock.startsWith('room/') ? 'room' : 'sitting';
  return path[0] ?? (query.has('seed') ? 'round' : '');
}
