import type { PhraseEntry } from '../../../../../play/phrasebook';
import type { ShiftStep } from '../../../shift/procedure/topics';
import '../../../shift/words/en/phrasebook';
import '../../../shift/words/en/talk';

const PLAYER = 2;
const BUY_IN = { sum: 10_000 };

function entry(by: PhraseEntry['by'], step: ShiftStep, line: string, more: Partial<PhraseEntry> = {}): PhraseEntry {
  return { line: `shift.${line}`, by, step, ...more };
}

/** What is said between the rounds of a shift. */
export const SHIFT_PHRASES: readonly PhraseEntry[] = [
  entry('dealer', 'buy-in', 'on-the-felt'),
  entry('dealer', 'buy-in', 'change', { facts: BUY_IN }),
  ...['cheque-change', 'offer-colour-up', 'colour-in', 'foreign', 'cage'].map((line) =>
    entry('dealer', 'exchange', line),
  ),
  entry('dealer', 'tips', 'toke'),
  entry('dealer', 'tips', 'ask-push'),
  entry('dealer', 'relief', 'introduce'),
  entry('dealer', 'players', 'ask-id'),
  entry(PLAYER, 'buy-in', 'buysIn', { facts: BUY_IN, response: 'spreadCash' }),
  entry(PLAYER, 'exchange', 'wantsSmaller', { response: 'giveSmaller' }),
  entry(PLAYER, 'exchange', 'wantsCash', { response: 'sendToCage' }),
  entry(PLAYER, 'tips', 'tips', { response: 'boxTip' }),
  entry('floor', 'fill', 'fill', { response: 'checkFill' }),
  entry('floor', 'credit', 'credit', { response: 'countCredit' }),
];
