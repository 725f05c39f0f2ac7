import type { Command } from 'commander';
import { FIELDS } from '../certify/staff-list/columns';
import { encodingNamed, ENCODINGS, type Encoding } from '../certify/staff-list/encoding';
import type { Problem, StaffEntry } from '../certify/staff-list/entries';
import { readList, type ListFile } from '../certify/staff-list/list-file';
import { peopleInSheet } from '../certify/staff-list/people';
import { MAX_ROSTER_BYTES, MAX_ROSTER_MEGABYTES, MAX_ROWS, textOf } from '../certify/staff-list/rows';
import type { Worksheet } from '../certify/staff-list/sheet';
import { InputError } from '../engine/input-error';
import { t, type KeysUnder } from '../i18n';
import { readBytes } from './input';
import type { JsonOption } from './options';
import { oneLine, print } from './output';

interface RosterOptions extends JsonOption {
  readonly encoding?: Encoding;
  readonly sheet?: string;
}

interface Unsure {
  readonly cause: string;
  readonly reason: string;
}

type SkippedEntry = StaffEntry & { readonly problem: Problem };

interface Report {
  readonly sheet: Worksheet;
  readonly people: readonly StaffEntry[];
  readonly skipped: readonly SkippedEntry[];
  readonly unsure: readonly Unsure[];
}

function parseEncoding(name: string): Encoding {
  const encoding = encodingNamed(name);
  if (!encoding) throw new InputError('unknownEncoding', { name, names: [...ENCODINGS] });
  return encoding;
}

function sheetNamed({ kind, sheets }: ListFile, name: string | undefined): Worksheet {
  if (name !== undefined && kind === 'text') throw new InputError('noSheets');
  const sheet = sheets.find((each) => name === undefined || each.name?.toLowerCase() === name.toLowerCase());
  if (!sheet) throw new InputError('unknownSheet', { name: name ?? '', names: sheets.map((each) => each.name ?? '') });
  return sheet;
}

function otherReadings({ kind, sheets }: ListFile): Unsure {
  const [first = '', ...others] = sheets.map(({ name, encoding }) => name ?? encoding ?? '');
  return kind === 'text'
    ? { cause: 'encoding', reason: t('cli.roster.otherEncodings', { encoding: first, others }) }
    : { cause: 'sheet', reason: t('cli.roster.otherSheets', { name: first, others }) };
}

function reportOn(list: ListFile, sheetName: string | undefined): Report {
  const sheet = sheetNamed(list, sheetName);
  const { entries, unsure } = peopleInSheet(sheet);
  const titles = sheet.titles.map((row): SkippedEntry => ({
    line: row.line,
    name: '',
    badge: '',
    text: textOf(row),
    problem: 'title',
  }));
  return {
    sheet,
    people: entries.filter(({ problem }) => !problem),
    skipped: [...titles, ...entries.filter((entry): entry is SkippedEntry => entry.problem !== null)],
    unsure: [
      ...(list.unsure && sheetName === undefined ? [otherReadings(list)] : []),
      ...sheet.warnings.map((cause) => ({ cause, reason: t(`staffList.doubt.${cause}`) })),
      ...unsure.map(({ line, name }) => ({ cause: 'row', reason: t('staffList.doubt.row', { line, name }) })),
    ],
  };
}

function asJson({ people, skipped, unsure }: Report): string {
  return JSON.stringify({
    people: people.map(({ name, badge }) => ({ name, badge })),
    skipped: skipped.map(({ line, text, problem }) => ({
      line,
      text,
      cause: problem,
      reason: t(`staffList.problem.${problem}`),
    })),
    ...(unsure.length > 0 && { unsure }),
  });
}

function inWords({ sheet: { name, encoding, header, columns }, people, skipped, unsure }: Report): string {
  const fact = (key: KeysUnder<'staffList'>, value: string | null | undefined): string[] =>
    value ? [t('cli.roster.read', { what: t(`staffList.${key}`), value })] : [];
  const heading = (at: number | undefined): string | undefined =>
    at === undefined ? undefined : header?.[at] || t('cli.roster.column', { number: at + 1 });
  const badgeWidth = people.reduce((most, { badge }) => Math.max(most, badge.length), 0);
  const numbered = (line: number, text: string): string => `${String(line).padStart(6)}  ${text}`;
  return [
    ...fact('sheet', name),
    ...fact('encodingName', encoding),
    ...FIELDS.flatMap((field) => fact(`field.${field}`, heading(columns[field]))),
    '',
    t('staffList.ready', { count: people.length }),
    ...people.map((each) => numbered(each.line, `${each.badge.padEnd(badgeWidth)}  ${each.name}`)),
    ...(skipped.length > 0 ? ['', t('staffList.left', { count: skipped.length })] : []),
    ...skipped.map(({ line, text, problem }) => numbered(line, `${text}  (${t(`staffList.problem.${problem}`)})`)),
    ...unsure.flatMap(({ reason }) => ['', t('cli.roster.unsure', { reason })]),
  ]
    .map(oneLine)
    .join('\n');
}

export function addRoster(program: Command): void {
  program
    .command('roster')
    .description(t('cli.roster.about'))
    .argument('<file>', t('cli.roster.file', { megabytes: MAX_ROSTER_MEGABYTES, rows: MAX_ROWS }))
    .option('--encoding <name>', t('cli.roster.encoding', { names: [...ENCODINGS] }), parseEncoding)
    .option('--sheet <name>', t('cli.roster.sheet'))
    .option('--json', t('cli.option.json'))
    .action(async (path: string, { encoding, sheet, json }: RosterOptions) => {
      const report = reportOn(await readList(await readBytes(path, MAX_ROSTER_BYTES), encoding), sheet);
      await print(json ? asJson(report) : inWords(report));
    });
}
