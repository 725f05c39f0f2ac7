import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ApiError } from '../../../school/api/route';
import type { SchoolRecordLists } from '../../../storage/school/school-records';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { Router, type Routes } from '../../../ui/router';
import { ClassPage } from '../../supervisor/class-page';
import { RECORD_PAGES, type RecordPageProps } from '../../supervisor/record-pages';
import type { SupervisorData } from '../../supervisor/shared/supervisor-data';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { usePolled } from '../shell/use-polled';
import { useEveryGroup } from './every-group';
import { ExpiringPage } from './expiring-page';
import { Trouble } from './records-frame';
import { schoolPartsOf } from './school-parts';
import { recordsOf } from './staff-records';
import './records.css';

/** Changes come through `watch`. This slower poll finds out that the school can no longer be reached. */
const RELOAD_MS = 20_000;

const PAGES: Routes<RecordPageProps> = { ...RECORD_PAGES, misses: ClassPage, expiring: ExpiringPage };
/** These show only the chosen group. The others show one record, which may be of any group. */
const LISTS = ['roster', 'results', 'observed', 'misses', 'expiring'];

function onlyChanges(page: string, id: string | undefined): boolean {
  return ['import', 'exam', 'give', 'observe'].includes(page) || (page === 'person' && id === undefined);
}

function inGroup(lists: SchoolRecordLists, group: string): SchoolRecordLists {
  const people = lists.people.filter((person) => person.group === group);
  const ids = new Set(people.map(({ id }) => id));
  return {
    ...lists,
    people,
    summaries: lists.summaries.filter(({ id, person }) => ids.has(person) || lists.unplaced[id] === group),
    observedTests: lists.observedTests.filter(({ person }) => ids.has(person)),
  };
}

/** Shows one of the supervisor's pages over the school's records. */
export function RecordsPage(props: SchoolPageProps): VNode {
  const { address, games, staff, group, id } = props;
  const [, page = ''] = address.path;
  const records = recordsOf(props);
  const [loaded, refresh] = usePolled(() => records.lists(), [records], RELOAD_MS);
  useLayoutEffect(() => records.watch((inRegister) => inRegister && void refresh()), [records]);
  const lists = loaded.status === 'ready' ? loaded.value : undefined;
  const narrowed = !useEveryGroup().chosen && LISTS.includes(page);
  const data = useMemo(
    (): SupervisorData | undefined =>
      lists && {
        ...(narrowed && group ? inGroup(lists, group.id) : lists),
        ...{ records, games, root: 'school', backupDue: false },
        school: schoolPartsOf(staff, group, lists),
      },
    [lists, narrowed, staff, group],
  );
  if (!mayChange(staff) && onlyChanges(page, id))
    return <ErrorPage error={new ApiError(403, 'wrongRole', { case: 'auditor' })} />;
  if (loaded.status === 'failed') return <ErrorPage error={loaded.error} />;
  if (loaded.status === 'loading' || !data) return <Loading />;
  return (
    <Trouble.Provider value={loaded.trouble}>
      <Router routes={PAGES} name={page} props={{ ...props, data }} />
    </Trouble.Provider>
  );
}
