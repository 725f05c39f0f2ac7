import { unpackExam } from '../../certify/packed-exam';
import { InputError } from '../../engine/input-error';
import { unpackHouse } from '../../formats/packed-house';
import { splitParts } from '../../formats/packed-parts';
import { findLink } from '../../formats/pasted-link';
import { GAMES } from '../../app/games';
import { withWords } from '../../i18n';
import { urlOfPath, urlOfRound } from '../../ui/address';
import '../exam/words';
import { findGame, parseLink } from '../../play/link';

async function check(kind: 'house' | 'exam', packed: string): Promise<void> {
  if (kind === 'exam') unpackExam(packed);
  else unpackHouse(packed, (await withWords(findGame(GAMES, splitParts(packed).game).loadHouses())).rules);
}

/** Where in this copy of the app some pasted text leads. Throws an InputError if it holds no whole link. */
export async function addressIn(text: string): Promise<string> {
  const link = findLink(text);
  if (!link) throw new InputError('noLink', { case: text.trim() === '' ? 'empty' : 'other' });
  if (link.kind === 'round') return urlOfRound(parseLink(new URLSearchParams(link.query), GAMES));
  let first: unknown;
  for (const packed of link.readings) {
    try {
      await check(link.kind, packed);
      return urlOfPath(link.kind, packed);
    } catch (error) {
      first ??= error;
    }
  }
  throw first;
}
