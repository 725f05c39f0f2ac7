import type { VNode } from 'preact';
import { NoGroup } from '../shell/no-group';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { AssignPage } from './assign-page';
import { ListPage } from './list-page';
import { PlanPage } from './plan-page';
import { ReportPage } from './report-page';
import '../../homework/homework.css';
import './homework.css';
import '../words/en/homework';
import '../words/en/homework-errors';

/** `homework`, `homework/new`, `homework/plan` and `homework/<assignment>`. */
export function HomeworkPage({ id, group, staff, games }: SchoolPageProps): VNode {
  if (!group) {
    return (
      <SchoolFrame tab="homework">
        <NoGroup />
      </SchoolFrame>
    );
  }
  const props = { group, games, editable: mayChange(staff) };
  if (id !== undefined && id !== 'new' && id !== 'plan') return <ReportPage {...props} id={id} />;
  if (id === undefined || !props.editable) return <ListPage key={group.id} {...props} />;
  return id === 'plan' ? <PlanPage key={group.id} {...props} /> : <AssignPage key={group.id} {...props} />;
}
