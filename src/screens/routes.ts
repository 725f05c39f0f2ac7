import type { ComponentType } from 'preact';
import type { HouseStore } from '../storage/house-store';
import type { RoundStore } from '../storage/round-store';
import type { Address } from './address';
import { isLockedElsewhere, lockedSitting } from './exam/lock';

export interface ScreenProps {
  readonly address: Address;
  readonly store: RoundStore;
  readonly houses: HouseStore;
}

type LoadScreen = () => Promise<ComponentType<ScreenProps>>;

const loadHouses: LoadScreen = async () => (await import('./houses/houses-screen')).HousesScreen;
const loadUnderWay: LoadScreen = async () => (await import('./exam/under-way-screen')).UnderWayScreen;

/** Every screen but home, by the first part of its path. Each loads when it is first opened. */
const ROUTES: ReadonlyMap<string, LoadScreen> = new Map<string, LoadScreen>([
  ['round', async () => (await import('./round/round-screen')).RoundScreen],
  ['replay', async () => (await import('./replay/replay-screen')).ReplayScreen],
  ['course', async () => (await import('./learn/course-screen')).CourseScreen],
  ['lesson', async () => (await import('./learn/lesson-screen')).LessonScreen],
  ['drills', async () => (await import('./learn/drills-screen')).DrillsScreen],
  ['drill', async () => (await import('./learn/drill-screen')).DrillScreen],
  ['today', async () => (await import('./learn/drill-screen')).TodayScreen],
  ['progress', async () => (await import('./progress/progress-screen')).ProgressScreen],
  ['rules', async () => (await import('./rule-book/rule-book-screen')).RuleBookScreen],
  ['page', async () => (await import('./page-screen')).PageScreen],
  ['settings', async () => (await import('./device/settings-screen')).SettingsScreen],
  ['learners', async () => (await import('./device/learners-screen')).LearnersScreen],
  ['open', async () => (await import('./open-link/open-link-screen')).OpenLinkScreen],
  ['houses', loadHouses],
  ['house', loadHouses],
  ['supervisor', async () => (await import('./supervisor/supervisor-screen')).SupervisorScreen],
  ['exam', async () => (await import('./exam/link-screen')).LinkScreen],
  ['mock', async () => (await import('./exam/mock-screen')).MockScreen],
  ['exams', async () => (await import('./exam/list-screen')).ListScreen],
  ['sitting', async () => (await import('./exam/sitting-screen')).SittingScreen],
]);

/** Null for the home screen, and undefined for an address that names no screen. */
export function routeTo({ path, query }: Address): LoadScreen | null | undefined {
  if (lockedSitting() !== null) return isLockedElsewhere() ? loadUnderWay : ROUTES.get('sitting');
  const name = path[0] ?? (query.has('seed') ? 'round' : null);
  return name === null ? null : ROUTES.get(name);
}
