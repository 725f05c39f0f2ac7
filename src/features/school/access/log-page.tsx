import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PERSON_NAME_LENGTH } from '../../../certify/people/identity';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { readLog, readLogChoices, type LogEntry, type LogFilter } from '../../../school/access/log-routes';
import { call } from '../../../storage/school/client';
import { ActionButton } from '../../../ui/controls';
import { Select } from '../../../ui/fields';
import { useLoaded } from '../../../ui/use-loaded';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { saveCsv } from '../../supervisor/shared/files';
import { PagedTable, SearchField } from '../../supervisor/shared/table-and-search';
import { explainTaskError, useTask } from '../../supervisor/shared/use-task';
import type { SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { actorOf, kindName, logSheet, nameOf, sentenceOf } from './log-rows';
import './access.css';

type Typed = Readonly<Record<keyof LogFilter, string>>;

const NO_FILTER: Typed = { kind: '', actor: '', group: '', person: '', from: '', until: '' };

/** When a day begins by this device's clock, or the day `later` days after it. */
function startOf(day: string, later: number): string | undefined {
  const date = new Date(`${day}T00:00`);
  const time = date.setDate(date.getDate() + later);
  return time >= 0 ? String(time) : undefined;
}

function filterOf({ from, until, person, ...rest }: Typed): LogFilter {
  const search = person.trim().slice(0, MAX_PERSON_NAME_LENGTH);
  return { ...rest, person: search, from: startOf(from, 0), until: startOf(until, 1) };
}

function About({ entry: { person, account, group } }: { entry: LogEntry }): VNode {
  const who = [nameOf(account), person && nameAndBadge({ ...person, name: nameOf(person) })].filter(Boolean);
  return who.length === 0 ? (
    <>{nameOf(group)}</>
  ) : (
    <>
      {who.join(t('dot'))}
      <small>{nameOf(group)}</small>
    </>
  );
}

export function LogPage({ staff }: SchoolPageProps): VNode {
  const [typed, setTyped] = useState(NO_FILTER);
  /** The last entry of each page before this one. */
  const [trail, setTrail] = useState<readonly string[]>([]);
  const choices = useLoaded(() => call(readLogChoices), []);
  const page = useLoaded(() => call(readLog, { query: { ...filterOf(typed), after: trail.at(-1) } }), [typed, trail]);
  const { busy, failure, run } = useTask();
  const { kinds = [], actors = [] } = choices.status === 'ready' ? choices.value : {};
  const { entries = [], more = false } = page.status === 'ready' ? page.value : {};
  const last = entries.at(-1)?.id ?? '';

  const type = (key: keyof Typed, value: string): void => {
    setTyped({ ...typed, [key]: value });
    setTrail([]);
  };
  const chooser = (key: keyof Typed, label: string, options: readonly { id: string; name: string }[]): VNode => (
    <Select
      name={key}
      label={label}
      value={typed[key]}
      values={['', ...options.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id }) => id)]}
      words={(id) => options.find((option) => option.id === id)?.name ?? t('supervisor.roster.all')}
      onChange={(id) => type(key, id)}
    />
  );
  const exporter = (id: 'all' | 'found', filter: Typed): VNode => (
    <ActionButton
      id={`csv-${id}`}
      look="plain"
      disabled={busy}
      onClick={() => run(async () => saveCsv(t('school.place.log.name'), await logSheet(call, filterOf(filter))))}
    >
      {t(`schoolAccess.log.export.${id}`)}
    </ActionButton>
  );
  const trouble = page.status === 'failed' ? explainTaskError(page.error) : null;
  return (
    <SchoolFrame tab="manage" title={t('school.place.log.name')} failure={failure ?? trouble}>
      <div class="fields log-filter">
        {chooser(
          'kind',
          t('schoolAccess.log.kind'),
          kinds.map((id) => ({ id, name: kindName(id) })),
        )}
        {chooser('actor', t('schoolAccess.log.who'), actors)}
        {chooser('group', t('school.group'), staff.groups)}
        <SearchField value={typed.person} onChange={(text) => type('person', text)} />
        {(['from', 'until'] as const).map((key) => (
          <label key={key} class="field">
            <b>{t(`schoolAccess.log.${key}`)}</b>
            <input
              type="date"
              name={key}
              value={typed[key]}
              onInput={(event) => type(key, event.currentTarget.value)}
            />
          </label>
        ))}
      </div>
      {page.status === 'ready' && entries.length === 0 && <p>{t('schoolAccess.log.none')}</p>}
      {page.status === 'ready' && (
        <div class="table-bar">
          <div />
          <div class="buttons">
            {Object.values(typed).some(Boolean) && exporter('found', typed)}
            {exporter('all', NO_FILTER)}
          </div>
        </div>
      )}
      <PagedTable
        name="log"
        headings={(['when', 'who', 'what', 'about'] as const).map((key) => t(`schoolAccess.log.${key}`))}
        rows={entries}
        cells={(entry) => [formatDate(entry.at), actorOf(entry), sentenceOf(entry), <About entry={entry} />]}
      />
      {(more || trail.length > 0) && (
        <div class="buttons">
          <ActionButton id="newer" disabled={trail.length === 0} onClick={() => setTrail(trail.slice(0, -1))}>
            {t('schoolAccess.log.newer')}
          </ActionButton>
          <ActionButton id="older" disabled={!more || trail.includes(last)} onClick={() => setTrail([...trail, last])}>
            {t('schoolAccess.log.older')}
          </ActionButton>
        </div>
      )}
    </SchoolFrame>
  );
}
