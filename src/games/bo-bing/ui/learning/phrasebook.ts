import type { Phrasebook } from '../../../../game-api/phrasebook';
import { phraseOf, responseOf, THREE_DICE_TOTALS, type PhraseEntry } from '../../../../play/phrasebook';
import { isTournament, type House } from '../../procedure/house';
import { CALLS, type Call } from '../../procedure/state';
import '../../words/en/phrasebook';

const STEPS: Readonly<Partial<Record<Call, string>>> = { void: 'forfeit', missed: 'forfeit', 'throw-off': 'throw-off' };

const TOURNAMENT_ONLY: readonly string[] = ['missed', 'throw-off', 'forfeits', 'notPlaying'];

export function phrasebook(house: House): Phrasebook {
  const entries: PhraseEntry[] = [
    ...CALLS.map((call): PhraseEntry => ({
      line: 'call',
      id: call,
      by: 'dealer',
      step: STEPS[call] ?? 'call',
      facts: { call },
    })),
    { line: 'forfeits', by: 'dealer', step: 'forfeit', facts: { player: 4 } },
    { line: 'ends', by: 'dealer', step: 'end', facts: { player: 2 } },
    { line: 'notPlaying', by: 0, step: 'forfeit', response: 'missed' },
  ];
  return {
    phrases: entries
      .map((entry) => phraseOf('boBing', entry))
      .filter(({ id }) => isTournament(house) || !TOURNAMENT_ONLY.includes(id)),
    responses: ['missed', 'void', 'nothing'].map((id) => responseOf('boBing', id)),
    figures: { number: THREE_DICE_TOTALS, bet: [], pay: [] },
  };
}
