import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { personMatcher, type Identity } from '../../../certify/people/identity';
import type { Summary } from '../../../certify/records/result-summary';
import type { Cell } from '../../../certify/staff-list/write-csv';
import { MAX_JSON_BYTES } from '../../../formats/json';
import { t, tDynamic } from '../../../i18n';
import { FileButton } from '../../../ui/controls';
import { PathButton } from '../../../ui/path-button';
import { ExportButtons } from '../shared/export-buttons';
import { mayChange, type SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { SearchField } from '../shared/table-and-search';
import { useTask } from '../shared/use-task';
import { importResult } from './import-result';
import { ImportedList, type Batch } from './imported-list';
import { outcomeInFull, signOffOf, sittingOf } from './outcome';
import { ResultTable } from './result-table';
import { WaitingResults } from './waiting-results';

const HEADINGS = [
  'name',
  'badge',
  'game',
  'give.exam',
  'date',
  'score',
  'results.outcome',
  'results.sitting',
  'results.signed',
  'results.fingerprint',
] as const;

export function ResultsPage({ data }: { data: SupervisorData }): VNode {
  const { failure, run } = useTask();
  const [search, setSearch] = useState('');
  const [batch, setBatch] = useState<Batch>({ all: 0, lines: [] });
  const people = new Map(data.people.map((person) => [person.id, person]));
  // A result with no owner uses the name that the candidate typed.
  const whose = (each: Summary): Identity => people.get(each.person) ?? each.candidate ?? { name: '', badge: '' };
  const matches = personMatcher(search);
  const found = search ? data.summaries.filter((each) => matches(whose(each))) : data.summaries;

  // Reading and filing are asynchronous, so the browser can draw and handle taps between one file and the next.
  const importFiles = (files: readonly File[]): void =>
    run(() =>
      data.records.batch(async () => {
        setBatch({ all: files.length, lines: [] });
        for (const file of files) {
          const line = await importResult(file, data);
          setBatch(({ all, lines }) => ({ all, lines: [...lines, line] }));
        }
      }),
    );
  const rows = (): Cell[][] => [
    HEADINGS.map((key) => t(`supervisor.${key}`)),
    ...found
      .toSorted((a, b) => b.endedAt - a.endedAt)
      .map((each) => [
        whose(each).name,
        whose(each).badge,
        tDynamic(`game.${each.game}.name`),
        each.exam,
        each.satOn,
        each.score,
        outcomeInFull(each),
        sittingOf(each),
        signOffOf(each),
        each.id,
      ]),
  ];

  return (
    <SupervisorFrame
      {...{ data, failure }}
      tab="results"
      actions={
        <>
          {mayChange(data) && <FileButton label={t('supervisor.results.import')} multiple onFiles={importFiles} />}
          {data.school && <PathButton path={[data.root, 'misses']}>{t('supervisor.tab.class')}</PathButton>}
        </>
      }
    >
      {mayChange(data) && (data.summaries.length === 0 || batch.all > 0) && (
        <p class="quiet">{t('supervisor.results.about', { megabytes: MAX_JSON_BYTES / 2 ** 20 })}</p>
      )}
      {batch.all > 0 && <ImportedList {...{ data, batch }} />}
      <WaitingResults data={data} />
      {data.summaries.length > 0 && (
        <>
          <SearchField value={search} onChange={setSearch} />
          <ExportButtons title="results" disabled={found.length === 0} rows={rows} />
        </>
      )}
      <ResultTable data={data} summaries={found} />
      {found.length === 0 && (
        <p class="quiet">{t(search ? 'supervisor.roster.none' : 'supervisor.person.noResults')}</p>
      )}
      {data.school && (
        <p class="notice gentle">
          {t('supervisor.results.notHomework')}
          <PathButton path={[data.root, 'homework']}>{t('supervisor.results.toHomework')}</PathButton>
        </p>
      )}
    </SupervisorFrame>
  );
}
