import type { Facts } from '../../../engine/phrase';
import { tDynamic, type KeysUnder } from '../../../i18n';
import { tableWords, type TableWords } from '../../../i18n/table-language';

type TableKey = KeysUnder<'paiGow.table'>;

/**
 * The words that a real table has, with the place that each has room for its meaning in. Every other word on the felt
 * is the trainer's own, and is in the reader's language.
 */
const PRINTED = {
  'print.high': 'below',
  'print.low': 'below',
  'print.dealerHigh': 'beside',
  'print.dealerLow': 'beside',
  'print.push': 'apart',
  'print.head': 'beside',
  'print.tail': 'beside',
  'print.holder': 'below',
  'print.cup': 'below',
  'print.start': 'apart',
  'print.limits': 'apart',
  'print.bank': 'apart',
  'print.coBank': 'apart',
  'print.house': 'beside',
  'print.pool': 'beside',
  'print.fortune': 'apart',
  'print.envy': 'apart',
  'print.game': 'apart',
  'board.fortune': 'beside',
} as const satisfies Partial<Record<TableKey, 'below' | 'beside' | 'apart'>>;

export const PRINTED_KEYS: readonly string[] = Object.keys(PRINTED).map((key) => `paiGow.table.${key}`);

export function printed(key: TableKey, facts?: Facts): TableWords {
  return tableWords({ key: `paiGow.table.${key}`, facts });
}

/** A word of the table, as it is painted. */
export function painted(key: TableKey, facts?: Facts): string {
  const place = (PRINTED as Partial<Record<TableKey, string>>)[key];
  if (!place) return tDynamic(`paiGow.table.${key}`, facts);
  const { text, meaning } = printed(key, facts);
  if (meaning === undefined || place === 'apart') return text;
  return `${text}${place === 'below' ? '\n' : ' '}${meaning}`;
}

/** The lines of a player's bubble: their words, and then the meaning. */
export function bubbleLines(key: TableKey): string[] {
  const { text, meaning } = printed(key);
  return meaning === undefined ? [text] : [text, meaning];
}
