import type { VNode } from 'preact';
import type { ObservedTest } from '../../../certify/observation/observed-test';
import { findPerson } from '../../../certify/people/person';
import { t, tDynamic } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { PathButton } from '../../../ui/path-button';
import { mayDecide, type SupervisorData } from '../shared/supervisor-data';
import { PagedTable } from '../shared/table-and-search';
import { ObservedStatus } from './observed-status';

interface ObservedTableProps {
  readonly data: SupervisorData;
  readonly tests: readonly ObservedTest[];
  /** Left out where every test is the same person's. */
  readonly nameOf?: (test: ObservedTest) => string;
}

/** Observed tests, newest first. One that is still open leads back to its checklist. */
export function ObservedTable({ data, tests, nameOf }: ObservedTableProps): VNode {
  return (
    <PagedTable
      name="observed"
      headings={[
        t(nameOf ? 'supervisor.name' : 'supervisor.date'),
        t('supervisor.game'),
        t('observed.observer'),
        t('supervisor.results.outcome'),
      ]}
      rows={tests.toSorted((a, b) => b.startedAt - a.startedAt)}
      cells={(test) => [
        <>
          <PathButton
            path={[
              data.root,
              test.status === 'open' && mayDecide(data, findPerson(data.people, test.person))
                ? 'observing'
                : 'observed-test',
              test.id,
            ]}
            look="opener"
          >
            {nameOf ? nameOf(test) : formatDate(test.startedAt)}
          </PathButton>
          {nameOf && <small>{formatDate(test.startedAt)}</small>}
        </>,
        <>
          {tDynamic(`game.${test.game}.name`)}
          <small>{test.houseName}</small>
        </>,
        test.observer,
        <>
          <ObservedStatus test={test} />
          <small>{t('observed.tally', { rounds: test.rounds, slips: test.grade.counted })}</small>
        </>,
      ]}
    />
  );
}
