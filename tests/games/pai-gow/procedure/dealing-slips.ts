import { HOUSES } from '../../../../src/games/pai-gow/procedure/house';
import type { PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import { calls, Trainee } from './trainee';

const { maryland } = HOUSES;
const MACHINE = { shuffle: 'machine' } as const;
const CARDS = { cardByCard: true } as const;
const SHORT = { incidents: ['three-left'] } as const;
const closing = calls('no-more-bets');

const offering = () => new Trainee({}, { offerBank: true }).until('offer-bank');
const elsewhere = (trainee: Trainee): PaiGowMove => ({
  type: 'deal',
  slot: ((trainee.next as { slot: number }).slot + 2) % 7,
});

/** Each slip of a step that only some houses have, with its one mark and the variant of that mark's words. */
export const DEALING_CASES: readonly (readonly [string, string, string, string, variant: unknown, () => Trainee])[] = [
  [
    'dealing with the bets open',
    'call-missed',
    'minor',
    'stands',
    'card',
    () => new Trainee({}, maryland).until(closing).dealTo(0),
  ],
  [
    'leaving out the cut',
    'shuffle-order',
    'major',
    'stands',
    undefined,
    () => new Trainee({}, maryland).until('cut').do({ type: 'load-shoe' }),
  ],
  [
    'dealing from the hand',
    'shoe-skipped',
    'major',
    'stopped',
    undefined,
    () => new Trainee({}, maryland).until('load-shoe').dealTo(0, 1),
  ],
  [
    'cutting before the machine',
    'shuffle-order',
    'major',
    'stands',
    undefined,
    () => new Trainee(MACHINE, maryland).until('load').do({ type: 'cut' }, { type: 'load' }),
  ],
  [
    'cutting after the machine',
    'shuffle-order',
    'major',
    'stands',
    'machine',
    () => new Trainee(MACHINE, maryland).through('unload').do({ type: 'cut' }),
  ],
  [
    'passing over the machine',
    'machine-deck',
    'major',
    'stopped',
    'skipped',
    () => new Trainee(MACHINE, maryland).until('load').dealTo(0),
  ],
  [
    'dealing with the deck in the machine',
    'machine-deck',
    'major',
    'stopped',
    'inside',
    () => new Trainee(MACHINE, maryland).until('unload').dealTo(0),
  ],
  [
    'dealing the used deck',
    'machine-deck',
    'major',
    'stopped',
    'same',
    () => new Trainee(MACHINE, { ...maryland, twoDecks: true }).until('load').dealTo(0),
  ],
  [
    'taking out a second deck',
    'machine-deck',
    'major',
    'stopped',
    'early',
    () => new Trainee(MACHINE, { ...maryland, twoDecks: true }).until('load').do({ type: 'unload' }),
  ],
  [
    'pressing for packets with the used deck out',
    'machine-deck',
    'major',
    'stopped',
    'early',
    () => new Trainee(MACHINE, { twoDecks: true }).until('load').do({ type: 'press' }),
  ],
  [
    'generating before the stacks',
    'generator-early',
    'major',
    'stopped',
    undefined,
    () => new Trainee({}, { generator: true }).until('deal').do({ type: 'generate' }),
  ],
  [
    'generating before the Head and Tail',
    'head-tail',
    'major',
    'stands',
    'generator',
    () => new Trainee({}, { generator: true, closeBetsFirst: true }).until('push').do({ type: 'generate' }),
  ],
  [
    'generating with the bets open',
    'call-missed',
    'minor',
    'stands',
    'generator',
    () => new Trainee({}, { generator: true }).until(closing).do({ type: 'generate' }),
  ],
  [
    'calling another number',
    'wrong-total',
    'major',
    'stopped',
    'generator',
    () => new Trainee({}, { generator: true }).until('call-number').do({ type: 'call-number', number: 9 }),
  ],
  [
    'a card before the number',
    'wrong-seat',
    'critical',
    'stopped',
    'noNumber',
    () => new Trainee({}, CARDS).until('shake').dealTo(0),
  ],
  [
    'a first card to the wrong place',
    'wrong-seat',
    'critical',
    'stopped',
    'card',
    () => {
      const trainee = new Trainee({}, CARDS).until('deal');
      return trainee.do(elsewhere(trainee));
    },
  ],
  [
    'passing over a place',
    'delivery-order',
    'critical',
    'stopped',
    'card',
    () => {
      const trainee = new Trainee({}, CARDS).through('deal');
      return trainee.do(elsewhere(trainee));
    },
  ],
  [
    'stopping short of seven cards',
    'misdeal',
    'major',
    'void',
    'short',
    () => new Trainee({}, CARDS).through('deal').do({ type: 'discard' }),
  ],
  [
    'putting the cards away unsearched',
    'stub-search',
    'major',
    'stopped',
    'unfinished',
    () => new Trainee(SHORT, maryland).until('search').do({ type: 'discard' }),
  ],
  [
    'going on during the search',
    'stub-search',
    'major',
    'stopped',
    'on',
    () => new Trainee(SHORT, maryland).until('search').do({ type: 'push', slot: 6 }),
  ],
  [
    'keeping a wrong deck',
    'stub-search',
    'major',
    'stopped',
    'deck',
    () => Trainee.find('remove-deck', SHORT, maryland).do({ type: 'discard' }),
  ],
  [
    'removing a good deck',
    'stub-search',
    'major',
    'stopped',
    'hand',
    () =>
      Trainee.find((move, { deal }) => move.type === 'discard' && deal === 0, SHORT, maryland).do({
        type: 'remove-deck',
      }),
  ],
  [
    'accepting a bet outside the limits',
    'bet-outside-limits',
    'major',
    'stands',
    'accepted',
    () =>
      new Trainee({ incidents: ['bet-outside-limits'] }, maryland)
        .until('refuse')
        .wait()
        .skipThrough(({ type }) => type === 'deal'),
  ],
  ['dealing with the bank not offered', 'bank-offer', 'major', 'stopped', 'missed', () => offering().dealTo(0)],
  [
    'offering out of turn',
    'bank-offer',
    'major',
    'stopped',
    'order',
    () => {
      const trainee = offering();
      return trainee.do({ type: 'offer-bank', place: trainee.seated[1]! });
    },
  ],
  [
    'giving the marker unasked',
    'bank-offer',
    'major',
    'stopped',
    'forced',
    () => {
      const trainee = offering();
      return trainee.do({ type: 'allow-bank', place: trainee.place });
    },
  ],
];

export const DEALING_SLIPS = DEALING_CASES.map(
  ([slip, id, severity, then, , make]) => [slip, id, severity, then, make] as const,
);
