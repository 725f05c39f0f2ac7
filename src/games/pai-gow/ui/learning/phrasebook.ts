import { HIGH_CHIP } from '../../../../engine/chip-stacks';
import { chipSetOf } from '../../../../engine/chips';
import type { Phrasebook } from '../../../../game-api/phrasebook';
import { phraseOf, responseOf, SPOKEN_BETS, THREE_DICE_TOTALS, type PhraseEntry } from '../../../../play/phrasebook';
import { commissionOf, playersMayBank, type House } from '../../procedure/house';
import { closesBeforeStacks, hasDice, hasStacks, offersBank } from '../../procedure/method';
import { PLACES } from '../../procedure/state';
import { commissionOn } from '../../rules/commission';
import { SHIFT_PHRASES } from '../shift/learning/phrases';
import '../../words/en/dealing-phrases';
import '../../words/en/phrasebook';

/** The places of the players who speak. Each has a voice of their own. */
const [BANKER, PLAYER] = [1, 2];

function onlyIf(applies: boolean, ...entries: PhraseEntry[]): PhraseEntry[] {
  return applies ? entries : [];
}

/** The call is the same in every house, but its moment is not. */
function closingLine(house: House): PhraseEntry {
  const call = { line: 'no-more-bets', by: 'dealer' } as const;
  if (closesBeforeStacks(house)) return { ...call, id: 'closeFirst', step: 'deal' };
  return hasDice(house) ? { ...call, step: 'shake' } : { ...call, id: 'closeForGenerator', step: 'read' };
}

function dealersLines(house: House): PhraseEntry[] {
  const dice = hasDice(house);
  const banks = playersMayBank(house);
  const highChip = chipSetOf(house).find(({ value }) => value >= HIGH_CHIP)?.colour ?? 'black';
  const line = (id: string, step: string, facts?: PhraseEntry['facts']): PhraseEntry => ({
    line: id,
    by: 'dealer',
    step,
    facts,
  });
  return [
    line('refuseLimits', 'bets', house.limits),
    ...onlyIf(house.callHighChips === true, line('inAction', 'bets', { colour: highChip })),
    ...onlyIf(offersBank(house), line('offerBank', 'bank')),
    ...onlyIf(banks, line('banks', 'bank')),
    ...onlyIf(banks && house.banking === 'co-bank', line('coBanks', 'bank')),
    ...(banks ? ['sat-out', 'twice', 'short'] : ['off']).map((bar) => line(`refuseBank_${bar}`, 'bank')),
    closingLine(house),
    ...onlyIf(banks && dice, line('leaveLid', 'shake')),
    dice ? line('number', 'read', { number: 13 }) : { ...line('number', 'read', { number: 5 }), id: 'generated' },
    ...onlyIf(dice, line('no-dice', 'read')),
    line('refuseLate', 'deliver'),
    ...onlyIf(house.dragonHand, line('offerDragon', 'dragon')),
    ...onlyIf(banks, line('setLast', 'set')),
    line('push', 'settle'),
    ...onlyIf(
      banks,
      line('bankNet_won', 'bank-net', { sum: 7500 }),
      line('bankNet_lost', 'bank-net', { sum: 4000 }),
      line('bankNet_even', 'bank-net'),
    ),
    line('floor', 'calls'),
  ];
}

function playersLines(house: House): PhraseEntry[] {
  const banks = playersMayBank(house);
  return [
    { line: 'sorry', by: PLAYER, step: 'bets' },
    { line: 'asks-bank', by: BANKER, step: 'bank', response: banks ? 'checkBank' : 'refuseBank' },
    ...onlyIf(banks && house.banking === 'co-bank', {
      line: 'asks-co-bank',
      by: BANKER,
      step: 'bank',
      response: 'checkBank',
    }),
    ...onlyIf(offersBank(house), { line: 'passesBank', by: PLAYER, step: 'bank', response: 'offerBankOn' }),
    ...onlyIf(
      banks && hasStacks(house),
      { line: 'houseHead', by: BANKER, step: 'head-tail', response: 'usualHead' },
      { line: 'namedHead', by: BANKER, step: 'head-tail', facts: { slot: 3 }, response: 'middleHead' },
    ),
    ...onlyIf(
      house.dragonHand,
      { line: 'takesDragon', by: PLAYER, step: 'dragon', response: 'giveDragon' },
      { line: 'passes', by: PLAYER, step: 'dragon', response: 'offerOn' },
    ),
    { line: 'asks-help', by: PLAYER, step: 'set', response: 'help' },
    { line: 'folds', by: PLAYER, step: 'set', response: 'fold' },
  ];
}

function floorsLines(house: House): PhraseEntry[] {
  const line = (id: string, step: string, response: string): PhraseEntry => ({ line: id, by: 'floor', step, response });
  return [
    line('voidMachine', 'load', 'redeal'),
    line('voidExposed', 'deal', 'redeal'),
    line('voidMisdeal', 'deal', 'redeal'),
    line('void', 'deal', 'redeal'),
    ...(house.stubSearch
      ? [line('search', 'stub', 'search'), line('voidHand', 'stub', 'redeal'), line('voidDeck', 'stub', 'redeal')]
      : [line('voidCount', 'stub', 'redeal')]),
    ...onlyIf(
      hasDice(house),
      line('coverFirst', 'shake', 'cover'),
      line('callMe', 'read', 'callFloor'),
      // The cup has to be covered before it is shaken again, so both lines have one response.
      line('diceInspected', 'read', 'cover'),
    ),
    ...onlyIf(playersMayBank(house), line('setAgain', 'bank-hand', 'resetBanker')),
    line('yours', 'calls', 'correct'),
    line('nothingWrong', 'calls', 'carryOn'),
  ];
}

export function phrasebook(house: House): Phrasebook {
  const entries = [...dealersLines(house), ...playersLines(house), ...floorsLines(house), ...SHIFT_PHRASES];
  const { min, max } = house.limits;
  const bets = [...new Set([min, ...SPOKEN_BETS.filter((bet) => bet >= min && bet <= max), max])];
  // To correct a fault yourself is half right after most of the floor's lines.
  const responses = entries.flatMap(({ response }) => (response && response !== 'correct' ? response : []));
  return {
    phrases: entries.map((entry) => phraseOf('paiGow', entry)),
    responses: [...new Set(responses)].map((id) => responseOf('paiGow', id)),
    figures: {
      number: hasDice(house) ? THREE_DICE_TOTALS : Array.from({ length: PLACES }, (_, index) => index + 1),
      bet: bets,
      pay: bets.map((bet) => bet - commissionOn(bet, commissionOf(house))).filter((pay) => pay > 0),
    },
  };
}
