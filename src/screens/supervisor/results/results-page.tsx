import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { matcher } from '../../../certify/identity';
import { MAX_BYTES } from '../../../formats/json';
import { t } from '../../../text';
import { Action, FileButton, SearchField } from '../controls';
import type { Desk } from '../desk';
import { isoDay } from '../../format';
import { saveCsv } from '../files';
import { Frame } from '../frame';
import { useTask } from '../use-task';
import { importResult } from './import-result';
import { ImportedList, type Batch } from './imported-list';
import { outcomeInFull, signOffOf, sittingOf } from './outcome';
import { ResultTable } from './result-table';
import { Waiting } from './waiting';

const CSV_HEADINGS = ['name', 'badge', 'game', 'give.exam', 'date', 'score'].concat(
  ['outcome', 'sitting', 'signed', 'fingerprint'].map((key) => `results.${key}`),
);

export function ResultsPage({ desk }: { desk: Desk }): VNode {
  const { failure, run } = useTask();
  const [search, setSearch] = useState('');
  const [batch, setBatch] = useState<Batch>({ all: 0, lines: [] });
  const people = new Map(desk.people.filter(matcher(search)).map((person) => [person.id, person]));
  const found = search ? desk.summaries.filter(({ person }) => people.has(person)) : desk.summaries;

  // Reading and filing each file wait on the browser, which leaves it free to draw and take taps between replays.
  const take = (files: readonly File[]): void =>
    run(async () => {
      setBatch({ all: files.length, lines: [] });
      for (const file of files) {
        const line = await importResult(file, desk);
        setBatch(({ all, lines }) => ({ all, lines: [...lines, line] }));
      }
      desk.reload();
    });
  const exportCsv = (): void =>
    saveCsv('results', [
      CSV_HEADINGS.map((key) => t(`supervisor.${key}`)),
      ...found
        .toSorted((a, b) => b.endedAt - a.endedAt)
        .map((each) => [
          people.get(each.person)?.name ?? '',
          people.get(each.person)?.badge ?? '',
          t(`game.${each.game}.name`),
          each.exam,
          isoDay(each.endedAt),
          each.score,
          outcomeInFull(each),
          sittingOf(each),
          signOffOf(each),
          each.id,
        ]),
    ]);

  return (
    <Frame
      {...{ desk, failure }}
      tab="results"
      actions={
        <>
          <FileButton label={t('supervisor.results.import')} multiple onFiles={take} />
          <Action id="csv" disabled={found.length === 0} onClick={exportCsv}>
            {t('supervisor.csv')}
          </Action>
        </>
      }
    >
      <p class="quiet">{t('supervisor.results.about', { megabytes: MAX_BYTES / 2 ** 20 })}</p>
      {batch.all > 0 && <ImportedList {...{ desk, batch }} />}
      <Waiting desk={desk} />
      {desk.summaries.length > 0 && <SearchField value={search} onChange={setSearch} />}
      <ResultTable desk={desk} summaries={found} />
      {found.length === 0 && <p>{t(search ? 'supervisor.roster.none' : 'supervisor.person.noResults')}</p>}
    </Frame>
  );
}
