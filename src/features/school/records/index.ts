import { lazyPage, type Routes } from '../../../ui/router';
import type { SchoolPageProps } from '../shell/page-props';

const NAMES = [
  ...['roster', 'import', 'person', 'expiring'],
  ...['exams', 'exam', 'give'],
  ...['results', 'result', 'misses'],
  ...['observed', 'observe', 'observing', 'observed-test'],
];

const recordsPage = lazyPage<SchoolPageProps>(async () => (await import('./records-page')).RecordsPage);

export const PAGES: Routes<SchoolPageProps> = {
  ...Object.fromEntries(NAMES.map((name) => [name, recordsPage])),
  watch: lazyPage(async () => (await import('./watch-page')).WatchPage),
};
