import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Identity } from '../../../certify/identity';
import { entriesOf } from '../../../certify/roster/entries';
import { MAX_ROSTER_BYTES, MAX_ROWS, sheetOfText, sheetsOfFile, type Sheet } from '../../../certify/roster/sheet';
import { certifyStore } from '../../../storage/certify-store';
import { t } from '../../../text';
import { go, urlOfPath } from '../../address';
import { Options } from '../../forms/fields';
import { FileButton } from '../controls';
import type { Desk } from '../desk';
import { bytesOf } from '../files';
import { Frame } from '../frame';
import { useTask } from '../use-task';
import { Preview } from './preview';

/** A few of the names on which the readings of a file can differ. */
function sampleOf({ encoding, rows, columns }: Sheet): string {
  const telling = rows.filter(({ cells }) => /\P{ASCII}/u.test(cells.join())).slice(0, 3);
  const names = entriesOf(telling, columns, null, []).map(({ name }) => name);
  return t(`supervisor.import.encoding.${encoding}`) + t('dot') + names.join(t('listSeparator'));
}

export function ImportPage({ desk }: { desk: Desk }): VNode {
  const { busy, failure, run } = useTask();
  const [read, setRead] = useState({ sheets: [] as Sheet[], count: 0 });
  const [chosen, setChosen] = useState(-1);
  const { sheets } = read;
  const sheet = sheets.length === 1 ? sheets[0] : sheets[chosen];

  const take = (source: () => Sheet[] | Promise<Sheet[]>): void =>
    run(async () => {
      let found: Sheet[] = [];
      try {
        found = await source();
      } finally {
        setChosen(-1);
        setRead(({ count }) => ({ sheets: found, count: count + 1 }));
      }
    });
  const add = (people: readonly Identity[]): void =>
    run(async () => {
      await certifyStore.addPeople(people);
      go(urlOfPath('supervisor', 'roster'), 'replace');
    });

  return (
    <Frame {...{ desk, failure }} tab="roster" title={t('supervisor.roster.import')}>
      <div class="form-section">
        <p>{t('supervisor.import.limits', { rows: MAX_ROWS, megabytes: MAX_ROSTER_BYTES / 2 ** 20 })}</p>
        <FileButton
          label={t('supervisor.import.file')}
          onFiles={([file]) => file && take(async () => sheetsOfFile(await bytesOf(file, MAX_ROSTER_BYTES)))}
        />
        <label class="field">
          <b>{t('supervisor.import.paste')}</b>
          <textarea
            name="cells"
            rows={2}
            onInput={({ currentTarget: { value } }) => take(() => (value.trim() ? [sheetOfText(value)] : []))}
          />
        </label>
        {sheets.length > 1 && (
          <Options
            name="reading"
            label={t('supervisor.import.which')}
            value={chosen}
            values={[...sheets.keys()]}
            words={(at) => sampleOf(sheets[at] as Sheet)}
            onChange={setChosen}
          />
        )}
      </div>
      {sheet && <Preview key={`${read.count} ${chosen}`} {...{ sheet, busy }} roster={desk.people} onAdd={add} />}
    </Frame>
  );
}
