import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Identity } from '../../../certify/people/identity';
import { FIELDS, type Columns, type Field } from '../../../certify/staff-list/columns';
import type { StaffEntry } from '../../../certify/staff-list/entries';
import { NOT_PEOPLE } from '../../../certify/staff-list/not-people';
import { peopleInSheet, type ImportAnswers } from '../../../certify/staff-list/people';
import { textOf } from '../../../certify/staff-list/rows';
import type { Worksheet } from '../../../certify/staff-list/sheet';
import { t } from '../../../i18n';
import { ActionButton, Checkbox } from '../../../ui/controls';
import { Section, Select } from '../../../ui/fields';
import { PagedTable } from '../shared/table-and-search';

const UNUSED = -1;
const PAGE = 10;
/** These reasons for leaving a row out are guesses, which the supervisor can overrule. */
const CAN_OVERRULE = new Set<string | null>([...NOT_PEOPLE, 'by-hand']);

/** A name is one column or several parts, so choosing either form drops the other. */
function withColumn(columns: Columns, field: Field, at: number): Columns {
  if (at === UNUSED) return { ...columns, [field]: undefined };
  if (field === 'badge') return { ...columns, badge: at };
  return field === 'name' ? { name: at, badge: columns.badge } : { ...columns, name: undefined, [field]: at };
}

interface ColumnFieldsProps {
  readonly sheet: Worksheet;
  readonly columns: Columns;
  readonly badgesInNames: boolean;
  readonly onChange: (columns: Columns) => void;
}

function ColumnFields({ sheet: { header, rows }, columns, badgesInNames, onChange }: ColumnFieldsProps): VNode {
  const samples = header ?? rows.reduce<readonly string[]>((a, { cells }) => (cells.length > a.length ? cells : a), []);
  const inParts = columns.name === undefined;
  const words = (field: Field, at: number): string => {
    if (at === UNUSED) return t(field === 'badge' && badgesInNames ? 'staffList.inName' : 'staffList.unused');
    return (
      header?.[at] || t('staffList.column', { number: at + 1, sample: (header ? rows[0]?.cells : samples)?.[at] ?? '' })
    );
  };
  return (
    <div class={inParts ? 'fields' : 'fields narrow'}>
      {FIELDS.filter((field) => inParts || (field !== 'middle' && field !== 'second')).map((field) => (
        <Select
          key={field}
          name={field}
          label={t(`staffList.field.${field}`)}
          value={columns[field] ?? UNUSED}
          values={[UNUSED, ...samples.keys()]}
          words={(at) => words(field, at)}
          onChange={(at) => onChange(withColumn(columns, field, at))}
        />
      ))}
    </div>
  );
}

interface ImportPreviewProps {
  readonly sheet: Worksheet;
  readonly roster: readonly Identity[];
  readonly busy: boolean;
  readonly onAdd: (people: readonly Identity[]) => void;
}

/** Who a sheet would add, and why each other row is left out. */
export function ImportPreview({ sheet, roster, busy, onAdd }: ImportPreviewProps): VNode {
  const { header, rows, titles, warnings } = sheet;
  const [columns, setColumns] = useState(sheet.columns);
  const [answers, setAnswers] = useState<ImportAnswers>(new Map());
  const [confirmed, setConfirmed] = useState(warnings.length === 0);
  const { entries, unsure } = useMemo(() => peopleInSheet(sheet, roster, columns, answers), [columns, answers, roster]);
  const answer = (line: number, isPerson: boolean): void => setAnswers(new Map(answers).set(line, isPerson));
  const ready = entries.filter(({ problem }) => !problem);
  const left = entries.filter(({ problem }) => problem);
  const headings = [t('staffList.line'), t('supervisor.name'), t('supervisor.badge')];
  const overrule = ({ line, problem }: StaffEntry): VNode => (
    <ActionButton id={problem ? 'include' : 'exclude'} onClick={() => answer(line, problem !== null)}>
      <span class="unbroken">{t(problem ? 'staffList.include' : 'staffList.exclude')}</span>
    </ActionButton>
  );
  return (
    <>
      <Section id="columns" title={t('staffList.columns')}>
        {warnings.map((warning) => (
          <p key={warning} class="notice" data-unsure={warning}>
            {t(`staffList.doubt.${warning}`)}
          </p>
        ))}
        <ColumnFields
          {...{ sheet, columns }}
          badgesInNames={columns.badge === undefined && ready.some(({ badge }) => badge)}
          onChange={setColumns}
        />
        {(!header || columns.name === undefined) && (
          <div class="ticks">
            {columns.name === undefined && (
              <Checkbox
                name="family-first"
                checked={columns.familyFirst === true}
                onChange={(familyFirst) => setColumns({ ...columns, familyFirst })}
              >
                {t('staffList.familyFirst')}
              </Checkbox>
            )}
            {!header && (
              <Checkbox
                name="skip-first"
                checked={CAN_OVERRULE.has(entries[0]?.problem ?? null)}
                onChange={(skip) => answer(rows[0]?.line ?? 0, !skip)}
              >
                {t('staffList.skipFirst')}
              </Checkbox>
            )}
          </div>
        )}
      </Section>
      {unsure.length > 0 && (
        <Section id="unsure" title={t('staffList.unsure')} about={t('staffList.unsureAbout')}>
          <PagedTable
            name="unsure"
            page={PAGE}
            headings={[t('staffList.line'), t('supervisor.name'), t('staffList.change')]}
            rows={unsure}
            cells={(entry) => [entry.line, entry.name, overrule(entry)]}
          />
        </Section>
      )}
      {left.length > 0 && (
        <Section id="left-out" title={t('staffList.left', { count: left.length })}>
          <PagedTable
            name="left-out"
            page={PAGE}
            headings={[...headings, t('staffList.cause'), t('staffList.change')]}
            rows={left}
            cells={(entry) => [
              entry.line,
              entry.name || <span class="quiet">{entry.text}</span>,
              entry.badge,
              entry.problem && t(`staffList.problem.${entry.problem}`),
              CAN_OVERRULE.has(entry.problem) && entry.name && overrule(entry),
            ]}
          />
        </Section>
      )}
      <Section id="ready" title={t('staffList.ready', { count: ready.length })}>
        <PagedTable
          name="ready"
          page={PAGE}
          headings={headings}
          rows={ready}
          cells={({ line, name, badge }) => [line, name, badge]}
        />
      </Section>
      {titles.length > 0 && (
        <Section id="titles" title={t('staffList.titles', { count: titles.length })}>
          <PagedTable
            name="titles"
            page={PAGE}
            headings={[t('staffList.line'), t('staffList.text'), t('staffList.cause')]}
            rows={titles}
            cells={(row) => [row.line, textOf(row), t('staffList.problem.title')]}
          />
        </Section>
      )}
      <div class="buttons foot">
        {warnings.length > 0 && (
          <Checkbox name="confirm" checked={confirmed} onChange={setConfirmed}>
            {' '}
            {t('staffList.confirm')}{' '}
          </Checkbox>
        )}
        <ActionButton
          id="add"
          look="primary"
          disabled={busy || !confirmed || ready.length === 0}
          onClick={() => onAdd(ready.map(({ name, badge }) => ({ name, badge })))}
        >
          {t('staffList.add', { count: ready.length })}
        </ActionButton>
      </div>
    </>
  );
}
