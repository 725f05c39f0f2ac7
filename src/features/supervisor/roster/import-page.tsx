import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Identity } from '../../../certify/people/identity';
import { ENCODINGS, type Encoding } from '../../../certify/staff-list/encoding';
import { nameIn } from '../../../certify/staff-list/entries';
import { isText, readList, type ListFile } from '../../../certify/staff-list/list-file';
import { MAX_ROSTER_BYTES, MAX_ROSTER_MEGABYTES, MAX_ROWS } from '../../../certify/staff-list/rows';
import { sheetOfText, type Worksheet } from '../../../certify/staff-list/sheet';
import { t, tDynamic } from '../../../i18n';
import { navigate, urlOfPath } from '../../../ui/address';
import { FileButton } from '../../../ui/controls';
import { RadioGroup, Select } from '../../../ui/fields';
import { readBytes } from '../shared/files';
import type { SupervisorData } from '../shared/supervisor-data';
import { SupervisorFrame } from '../shared/supervisor-frame';
import { useTask } from '../shared/use-task';
import { ImportPreview } from './import-preview';
import '../words/en/staff-list';

const AUTOMATIC = 'automatic';
const SAMPLE_NAMES = 3;

/** A text file is kept, so that it can be read again in another encoding. */
interface Source {
  readonly bytes: Uint8Array;
  readonly encoding: Encoding | typeof AUTOMATIC;
}

/** A sheet's name, or an encoding with a few of the names that it reads differently from the others. */
function labelOf(sheet: Worksheet, all: readonly Worksheet[]): string {
  if (sheet.name !== undefined) return sheet.name;
  const nameAt = ({ rows, columns }: Worksheet, at: number): string => nameIn(rows[at]?.cells ?? [], columns);
  const differing = [...sheet.rows.keys()].filter((at) => all.some((other) => nameAt(other, at) !== nameAt(sheet, at)));
  const names = differing.slice(0, SAMPLE_NAMES).map((at) => nameAt(sheet, at));
  return tDynamic(`staffList.encoding.${sheet.encoding}`) + t('dot') + names.join(t('listSeparator'));
}

export function ImportPage({ data }: { data: SupervisorData }): VNode {
  const { busy, failure, run } = useTask();
  const [source, setSource] = useState<Source | null>(null);
  const [{ list, count }, setRead] = useState<{ list: ListFile | null; count: number }>({ list: null, count: 0 });
  const [chosen, setChosen] = useState<number | null>(null);
  const sheets = list?.sheets ?? [];
  // Most Western lists are also valid in the Central European encoding. So the Western reading is shown without asking.
  const mustChoose = list?.kind === 'text' && list.unsure && sheets[0]?.encoding !== 'windows-1252';
  const shown = chosen ?? (mustChoose ? -1 : 0);
  const sheet = sheets[shown];

  const load = (read: () => ListFile | null | Promise<ListFile>): void =>
    run(async () => {
      let found: ListFile | null = null;
      try {
        found = await read();
      } finally {
        setChosen(null);
        setRead((before) => ({ list: found, count: before.count + 1 }));
      }
    });
  const open = (bytes: Uint8Array, encoding: Source['encoding']): Promise<ListFile> => {
    setSource(isText(bytes) ? { bytes, encoding } : null);
    return readList(bytes, encoding === AUTOMATIC ? undefined : encoding);
  };
  const paste = (text: string): ListFile | null => {
    setSource(null);
    return text.trim() ? { kind: 'text', sheets: [sheetOfText(text)], unsure: false } : null;
  };
  const add = (people: readonly Identity[]): void =>
    run(async () => {
      await data.records.addPeople(people);
      navigate(urlOfPath(data.root, 'roster'), 'replace');
    });

  return (
    <SupervisorFrame {...{ data, failure }} tab="roster" title={t('supervisor.roster.import')}>
      {data.school && <data.school.NewcomerGroup />}
      <div class="form-section">
        <p>{t('staffList.limits', { rows: MAX_ROWS, megabytes: MAX_ROSTER_MEGABYTES })}</p>
        <FileButton
          label={t('staffList.file')}
          onFiles={([file]) => file && load(async () => open(await readBytes(file, MAX_ROSTER_BYTES), AUTOMATIC))}
        />
        <div class="fields">
          <label class="field">
            <b>{t('staffList.paste')}</b>
            <textarea name="cells" rows={2} onInput={({ currentTarget: { value } }) => load(() => paste(value))} />
          </label>
          {source && (
            <Select
              name="encoding"
              label={t('staffList.encodingLabel')}
              value={source.encoding}
              values={[AUTOMATIC, ...ENCODINGS] as const}
              words={(encoding) => t(`staffList.encoding.${encoding}`)}
              onChange={(encoding) => load(() => open(source.bytes, encoding))}
            />
          )}
        </div>
        {sheets.length > 1 && (
          <RadioGroup
            name={list?.kind === 'workbook' ? 'sheet' : 'reading'}
            label={t(list?.kind === 'workbook' ? 'staffList.whichSheet' : 'staffList.which')}
            value={shown}
            values={[...sheets.keys()]}
            words={(at) => labelOf(sheets[at] as Worksheet, sheets)}
            onChange={setChosen}
          />
        )}
      </div>
      {sheet && <ImportPreview key={`${count} ${shown}`} {...{ sheet, busy }} roster={data.people} onAdd={add} />}
    </SupervisorFrame>
  );
}
