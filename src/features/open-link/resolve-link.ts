import { unpackExam } from '../../certify/exam/packed-exam';
import { InputError } from '../../engine/input-error';
import { unpackHouse } from '../../formats/packed-house';
import { splitParts } from '../../formats/packed-parts';
import { findLink } from '../../formats/pasted-link';
import type { GameUi } from '../../game-api/game-ui';
import { withWords } from '../../i18n';
import { findGame, parseLink, urlOfRound } from '../../play/round-link';
import { urlOf, urlOfPath } from '../../ui/address';
import '../exam/words/en/exam';
import '../exam/words/en/errors';

async function check(games: readonly GameUi[], kind: 'house' | 'exam', packed: string): Promise<void> {
  if (kind === 'exam') unpackExam(packed);
  else unpackHouse(packed, (await withWords(findGame(games, splitParts(packed).game).loadHouses())).rules);
}

/** The address in this copy of the app for a link in pasted text. Throws an InputError if there is no complete link. */
export async function resolveLink(games: readonly GameUi[], text: string): Promise<string> {
  const link = findLink(text);
  if (!link) throw new InputError('noLink', { case: text.trim() === '' ? 'empty' : 'other' });
  if (link.kind === 'round') return urlOfRound(parseLink(new URLSearchParams(link.query), games));
  if (link.kind === 'classroom') return urlOf(link.query, link.hash);
  let firstError: unknown;
  for (const packed of link.readings) {
    try {
      await check(games, link.kind, packed);
      return urlOfPath(link.kind, packed);
    } catch (error) {
      firstError ??= error;
    }
  }
  throw firstError;
}
