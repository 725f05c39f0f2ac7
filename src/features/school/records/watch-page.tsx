import type { VNode } from 'preact';
import { ReplayPage } from '../../supervisor/results/replay-page';
import type { SchoolPageProps } from '../shell/page-props';
import { recordsOf } from './staff-records';

/** A replay needs only its own result, so the roster is not loaded. */
export function WatchPage(props: SchoolPageProps): VNode {
  return <ReplayPage {...props} data={{ records: recordsOf(props), root: 'school' }} />;
}
