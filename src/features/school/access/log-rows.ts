import type { Cell } from '../../../certify/staff-list/write-csv';
import { t, tOptional } from '../../../i18n';
import {
  MAX_LOG_PAGE,
  readLog,
  type LogEntry,
  type LogFilter,
  type LoggedName,
} from '../../../school/access/log-routes';
import type { Call } from '../../../school/api/client';
import '../words/en/access';
import '../words/en/shell';

// Each part of the school words its own entries.
import.meta.glob('../words/en/*log.ts', { eager: true });

/** A log that a later release has written to may hold kinds that this one has no words for. */
export function kindName(kind: string): string {
  return tOptional(`schoolLog.name.${kind}`) ?? kind;
}

export function sentenceOf({ kind, facts }: LogEntry): string {
  return tOptional(`schoolLog.kind.${kind}`, facts) ?? `${kind} ${JSON.stringify(facts)}`;
}

export function actorOf({ actor }: LogEntry): string {
  return actor?.name ?? t('schoolAccess.log.commandLine');
}

export function nameOf(about: LoggedName | null): string {
  return about ? (about.name ?? t('schoolAccess.log.gone')) : '';
}

const COLUMNS = [
  'number',
  'utc',
  'who',
  'kind',
  'what',
  'person',
  'badge',
  'personId',
  'group',
  'account',
  'details',
] as const;

/** Every entry that the filter lets through, the oldest first, under a row of headings. */
export async function logSheet(call: Call, filter: LogFilter): Promise<Cell[][]> {
  const entries: LogEntry[] = [];
  for (let more = true; more;) {
    const page = await call(readLog, { query: { ...filter, size: String(MAX_LOG_PAGE), after: entries.at(-1)?.id } });
    entries.push(...page.entries);
    more = page.more;
  }
  const rows = entries.reverse().map((entry) => {
    const { number, at, kind, person, group, account, facts } = entry;
    return [
      ...[number, new Date(at).toISOString(), actorOf(entry), kindName(kind), sentenceOf(entry)],
      ...[nameOf(person), person?.badge ?? '', person?.id ?? '', nameOf(group), nameOf(account)],
      JSON.stringify({ kind, ...facts }),
    ];
  });
  return [COLUMNS.map((column) => t(`schoolAccess.log.${column}`)), ...rows];
}
