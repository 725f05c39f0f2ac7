import type { Phrasebook } from '../../../../game-api/phrasebook';
import { phraseOf, responseOf, SPOKEN_BETS, THREE_DICE_TOTALS, type PhraseEntry } from '../../../../play/phrasebook';
import type { House } from '../../procedure/house';
import { hasBet, spotsOf } from '../../rules/bets';
import { winningsAt } from '../../rules/odds';
import { limitOf, printedOdds, unitOf } from '../../rules/pay-table';
import { spotOf } from '../../rules/spots';
import '../../words/en/phrasebook';

const RESULTS = [
  { faces: [2, 3, 4], total: 9, size: 'small' },
  { faces: [3, 4, 6], total: 13, size: 'big' },
  { faces: [5, 5, 5], total: 15, size: 'triple' },
];

export function phrasebook(house: House): Phrasebook {
  const { pays, sign, voidRule } = house;
  const [first = spotOf('small')] = spotsOf(house);
  const paid = hasBet(house, 'two') ? spotOf('two-12') : first;
  const limit = limitOf(pays, first);
  const mayTakeBack = voidRule === '2006';
  const dealer = (line: string, step: string): PhraseEntry => ({ line, by: 'dealer', step });
  const entries: PhraseEntry[] = [
    ...(sign === 'called' ? [dealer('place-bets', 'open')] : []),
    { ...dealer('overLimit', 'limits'), facts: { limit } },
    dealer('allowed', 'limits'),
    ...(mayTakeBack ? [] : [dealer('mustStay', 'limits')]),
    dealer('tooLate', 'bell'),
    dealer('opening', 'bell'),
    dealer('void', 'read'),
    ...RESULTS.map((facts) => ({ ...dealer('result', 'result'), id: facts.size, facts })),
    { line: 'withdraw', by: 0, step: 'limits', response: mayTakeBack ? 'allow' : 'refuse' },
    { line: 'reduce', by: 1, step: 'limits', response: mayTakeBack ? 'allow' : 'refuse' },
    { line: 'move', by: 2, step: 'limits', response: 'allow' },
  ];
  const bets = SPOKEN_BETS.filter((bet) => bet <= limit);
  const [odds] = printedOdds(pays, paid);
  const wins = bets.filter((bet) => bet % unitOf(pays, paid) === 0).map((bet) => winningsAt(odds, bet));
  return {
    phrases: entries.map((entry) => phraseOf('sicBo', entry)),
    responses: ['allow', 'refuse', 'take'].map((id) => responseOf('sicBo', id)),
    figures: { number: THREE_DICE_TOTALS, bet: bets, pay: wins },
  };
}
