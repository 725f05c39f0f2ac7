import { DOLLAR } from '../../../engine/money';
import type { BetHand, Condition } from './bet-conditions';
import { ACE, JACK, KING, QUEEN, TEN } from './cards';
import { COMMON_FORTUNE, fortuneBet } from './fortune';
import type { BetLine, SideBetTable } from './side-bet';

function odds(amount: number, hand: BetHand | Condition): BetLine {
  return { when: [typeof hand === 'string' ? { hand } : hand], pays: 'odds', amount };
}

function paiGow(top: number): Condition {
  return { hand: 'pai-gow', ranks: { from: top, to: top } };
}

const FORTUNE = fortuneBet(COMMON_FORTUNE);

/** The common table with other odds on its first lines. No source gives these tables Envy sums of their own. */
function fortuneWith(top: readonly number[], ...more: BetLine[]): SideBetTable {
  const lines = FORTUNE.lines.map((line, at): BetLine => {
    const amount = top[at];
    return amount === undefined ? line : { ...line, pays: 'odds', amount };
  });
  return { ...FORTUNE, lines: [...lines, ...more] };
}

/** A High hand with a pair in Low, and then alone. */
function progressiveLines(high: Condition, pays: 'sum' | 'share', alone: number, withPair: number): BetLine[] {
  const scale = pays === 'sum' ? DOLLAR : 1;
  const inHigh: Condition = { ...high, in: 'high' };
  return [
    { when: [inHigh, { hand: 'pair', in: 'low' }], pays, amount: withPair * scale },
    { when: [inHigh], pays, amount: alone * scale },
  ];
}

/** Published pay tables, from which a house starts. A house stores the whole table, and never a preset's id. */
export const BET_PRESETS = {
  fortune: FORTUNE,
  'fortune-1': fortuneWith([5000, 1000, 750, 250, 100, 50, 20], { when: [{ hand: 'three-pair' }], pays: 'push' }),
  'fortune-3': fortuneWith([5000]),
  'emperors-challenge': {
    name: 'Emperor’s Challenge',
    reads: 'player',
    lines: [
      odds(5000, { hand: 'seven-straight-flush', joker: 'without' }),
      odds(1000, { hand: 'seven-straight-flush', joker: 'with' }),
      odds(500, 'five-aces'),
      odds(150, 'royal-flush'),
      odds(50, 'straight-flush'),
      odds(25, 'four-of-a-kind'),
      odds(5, 'full-house'),
      odds(4, 'flush'),
      odds(3, 'three-of-a-kind'),
      odds(2, 'straight'),
      odds(40, paiGow(9)),
      odds(5, paiGow(TEN)),
      odds(2, paiGow(JACK)),
    ],
  },
  insurance: {
    name: 'Insurance',
    reads: 'player',
    lines: [
      odds(100, paiGow(9)),
      odds(25, paiGow(TEN)),
      odds(15, paiGow(JACK)),
      odds(7, paiGow(QUEEN)),
      odds(5, paiGow(KING)),
      odds(3, paiGow(ACE)),
    ],
  },
  'queens-dragon': { name: 'Queen’s Dragon', reads: 'dealer', lines: [odds(50, paiGow(QUEEN))] },
  'ace-high': {
    name: 'Ace-High',
    reads: 'dealer',
    lines: [
      { ...odds(40, paiGow(ACE)), both: true },
      odds(15, { ...paiGow(ACE), joker: 'with' }),
      odds(5, paiGow(ACE)),
    ],
  },
  'tiger-9': { name: 'Tiger 9', reads: 'dealer', lines: [odds(30, { ...paiGow(9), in: 'low' })] },
  progressive: {
    name: 'Progressive',
    reads: 'player',
    lines: [
      ...progressiveLines({ hand: 'five-aces' }, 'share', 10, 100),
      ...progressiveLines({ hand: 'royal-flush', joker: 'without' }, 'share', 10, 100),
      ...progressiveLines({ hand: 'royal-flush', joker: 'with' }, 'sum', 500, 1000),
      ...progressiveLines({ hand: 'straight-flush' }, 'sum', 125, 250),
      ...progressiveLines({ hand: 'four-of-a-kind' }, 'sum', 100, 200),
      ...progressiveLines({ hand: 'full-house' }, 'sum', 30, 60),
      ...progressiveLines({ hand: 'flush' }, 'sum', 20, 40),
      ...progressiveLines({ hand: 'straight' }, 'sum', 10, 20),
      { when: [{ hand: 'three-of-a-kind', in: 'high' }], pays: 'sum', amount: 10 * DOLLAR },
    ],
    progressive: { stake: 5 * DOLLAR, meter: 50_000 * DOLLAR },
  },
} as const satisfies Record<string, SideBetTable>;

export type BetPreset = keyof typeof BET_PRESETS;
