import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Identity } from '../../../certify/identity';
import { entriesOf } from '../../../certify/roster/entries';
import { FIELDS, type Columns, type Field, type Sheet } from '../../../certify/roster/sheet';
import { t } from '../../../text';
import { Section, Select } from '../../forms/fields';
import { Action, Table, Tick } from '../controls';

const UNUSED = -1;

/** A name is one column, or a given and a family name, so choosing either form drops the other. */
function withColumn(columns: Columns, field: Field, at: number): Columns {
  if (at === UNUSED) return { ...columns, [field]: undefined };
  if (field === 'badge') return { ...columns, badge: at };
  return field === 'name' ? { name: at, badge: columns.badge } : { ...columns, name: undefined, [field]: at };
}

interface PreviewProps {
  readonly sheet: Sheet;
  readonly roster: readonly Identity[];
  readonly busy: boolean;
  readonly onAdd: (people: readonly Identity[]) => void;
}

/** Who a sheet would add, and why each other row is left out. */
export function Preview({ sheet: { header, rows, columns: found }, roster, busy, onAdd }: PreviewProps): VNode {
  const [columns, setColumns] = useState(found);
  const [skipFirst, setSkipFirst] = useState(false);
  const [confirmed, setConfirmed] = useState(header !== null);
  const entries = useMemo(
    () => entriesOf(rows.slice(Number(skipFirst)), columns, header?.length ?? null, roster),
    [columns, skipFirst, roster],
  );
  const ready = entries.filter(({ problem }) => !problem);
  const left = entries.filter(({ problem }) => problem);
  const samples = header ?? rows.reduce<readonly string[]>((a, { cells }) => (cells.length > a.length ? cells : a), []);
  const headings = [t('supervisor.import.line'), t('supervisor.name'), t('supervisor.badge')];
  return (
    <>
      <Section id="columns" title={t('supervisor.import.columns')}>
        {!header && <p class="notice">{t('supervisor.import.guessed')}</p>}
        <div class="fields narrow">
          {FIELDS.map((field) => (
            <Select
              key={field}
              name={field}
              label={t(`supervisor.import.field.${field}`)}
              value={columns[field] ?? UNUSED}
              values={[UNUSED, ...samples.keys()]}
              words={(at) =>
                at === UNUSED
                  ? t('supervisor.import.unused')
                  : header?.[at] || t('supervisor.import.column', { number: at + 1, sample: samples[at] ?? '' })
              }
              onChange={(at) => setColumns(withColumn(columns, field, at))}
            />
          ))}
        </div>
        {!header && (
          <div class="ticks">
            <Tick name="skip-first" checked={skipFirst} onChange={setSkipFirst}>
              {t('supervisor.import.skipFirst')}
            </Tick>
            <Tick name="confirm" checked={confirmed} onChange={setConfirmed}>
              {t('supervisor.import.confirm')}
            </Tick>
          </div>
        )}
      </Section>
      {left.length > 0 && (
        <Section id="left-out" title={t('supervisor.import.left', { count: left.length })}>
          <Table
            name="left-out"
            page={10}
            headings={[...headings, t('supervisor.import.cause')]}
            rows={left}
            cells={({ line, name, badge, problem }) => [line, name, badge, t(`supervisor.problem.${problem}`)]}
          />
        </Section>
      )}
      <Section id="ready" title={t('supervisor.import.ready', { count: ready.length })}>
        <Table
          name="ready"
          page={10}
          headings={headings}
          rows={ready}
          cells={({ line, name, badge }) => [line, name, badge]}
        />
      </Section>
      <div class="buttons foot">
        <Action
          id="add"
          look="primary"
          disabled={busy || !confirmed || ready.length === 0}
          onClick={() => onAdd(ready)}
        >
          {t('supervisor.import.add', { count: ready.length })}
        </Action>
      </div>
    </>
  );
}
