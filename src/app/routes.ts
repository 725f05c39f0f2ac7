import type { ComponentType } from 'preact';
import type { HouseStore } from '../storage/house-store';
import type { RoundStore } from '../storage/round-store';
import type { Address } from '../ui/address';
import { isLockedElsewhere, lockedSitting } from '../features/exam/lock';

export interface ScreenProps {
  readonly address: Address;
  readonly store: RoundStore;
  readonly houses: HouseStore;
}

type LoadScreen = () => Promise<ComponentType<ScreenProps>>;

const loadHouses: LoadScreen = async () => (await import('../features/houses/houses-screen')).HousesScreen;
const loadUnderWay: LoadScreen = async () => (await import('../features/exam/under-way-screen')).UnderWayScreen;

/** Every screen but home, by the first part of its path. Each loads when it is first opened. */
const ROUTES: ReadonlyMap<string, LoadScreen> = new Map<string, LoadScreen>([
  ['round', async () => (await import('../features/practice/round-screen')).RoundScreen],
  ['replay', async () => (await import('../features/practice/replay-screen')).ReplayScreen],
  ['course', async () => (await import('../features/learn/course/course-screen')).CourseScreen],
  ['lesson', async () => (await import('../features/learn/course/lesson-screen')).LessonScreen],
  ['drills', async () => (await import('../features/learn/drills/drills-screen')).DrillsScreen],
  ['drill', async () => (await import('../features/learn/drills/drill-screen')).DrillScreen],
  ['today', async () => (await import('../features/learn/drills/drill-screen')).TodayScreen],
  ['progress', async () => (await import('../features/learn/progress/progress-screen')).ProgressScreen],
  ['rules', async () => (await import('../features/learn/rule-book/rule-book-screen')).RuleBookScreen],
  ['page', async () => (await import('../features/practice/game-page-screen')).PageScreen],
  ['settings', async () => (await import('../features/settings/settings-screen')).SettingsScreen],
  ['learners', async () => (await import('../features/settings/learners-screen')).LearnersScreen],
  ['open', async () => (await import('../features/open-link/open-link-screen')).OpenLinkScreen],
  ['houses', loadHouses],
  ['house', loadHouses],
  ['supervisor', async () => (await import('../features/supervisor/supervisor-screen')).SupervisorScreen],
  ['exam', async () => (await import('../features/exam/link-screen')).LinkScreen],
  ['mock', async () => (await import('../features/exam/mock-screen')).MockScreen],
  ['exams', async () => (await import('../features/exam/list-screen')).ListScreen],
  ['sitting', async () => (await import('../features/exam/sitting-screen')).SittingScreen],
]);

/** Null for the home screen, and undefined for an address that names no screen. */
export function routeTo({ path, query }: Address): LoadScreen | null | undefined {
  if (lockedSitting() !== null) return isLockedElsewhere() ? loadUnderWay : ROUTES.get('sitting');
  const name = path[0] ?? (query.has('seed') ? 'round' : null);
  return name === null ? null : ROUTES.get(name);
}
