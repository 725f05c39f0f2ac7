import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Summary } from '../../../certify/records/result-summary';
import { t, tDynamic } from '../../../i18n';
import { formatCalendarDay } from '../../../i18n/format';
import { PathButton } from '../../../ui/path-button';
import type { SupervisorData } from '../shared/supervisor-data';
import { PagedTable } from '../shared/table-and-search';
import { labelsOf, OutcomeBadge, signOffOf, sittingOf } from './outcome';

/** The attempts of which more than one version is on file. */
function duplicatedAttempts(summaries: readonly Summary[]): Set<string> {
  const seen = new Set<string>();
  return new Set(
    summaries.filter(({ attempt }) => seen.has(attempt) || !seen.add(attempt)).map((each) => each.attempt),
  );
}

interface ResultTableProps {
  readonly data: SupervisorData;
  readonly summaries: readonly Summary[];
  /** Leaves out the names. */
  readonly onePerson?: boolean;
}

const HEADINGS = ['name', 'give.exam', 'score', 'results.outcome', 'results.sitting'] as const;

export function ResultTable({ data, summaries, onePerson }: ResultTableProps): VNode {
  const names = useMemo(() => new Map(data.people.map(({ id, name }) => [id, name])), [data]);
  const duplicates = useMemo(() => duplicatedAttempts(data.summaries), [data]);
  const opener = ({ id }: Summary, words: string): VNode => (
    <PathButton path={[data.root, 'result', id]} look="opener">
      {words}
    </PathButton>
  );
  return (
    <PagedTable
      name="results"
      headings={HEADINGS.slice(onePerson ? 1 : 0).map((key) => t(`supervisor.${key}`))}
      rows={summaries.toSorted((a, b) => b.endedAt - a.endedAt)}
      cells={(each) => [
        ...(onePerson ? [] : [opener(each, names.get(each.person) ?? each.candidate?.name ?? each.id.slice(0, 8))]),
        <>
          {onePerson ? opener(each, each.exam) : each.exam}
          <small>{tDynamic(`game.${each.game}.name`) + t('dot') + formatCalendarDay(each.satOn)}</small>
        </>,
        <>
          {each.score}
          <small class="unbroken">{t(`supervisor.label.${each.rule}`)}</small>
        </>,
        <>
          <OutcomeBadge of={each} />
          {labelsOf(each).map((label) => (
            <small key={label}>{label}</small>
          ))}
          {duplicates.has(each.attempt) && <small>{t('supervisor.results.twin')}</small>}
        </>,
        <>
          {sittingOf(each)}
          <small>{signOffOf(each)}</small>
        </>,
      ]}
    />
  );
}
