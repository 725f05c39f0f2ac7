import type { SicBoMove } from '../../procedure/phases';

const DOME = /^(dome|lid|clasp-\d|shaker)$/;
const RESULT = /^(dice|announce|key|pad-.*)$/;
const BETS = /^(bet-.*|request|allow|refuse)$/;

const NEEDS: Readonly<Record<SicBoMove['type'], RegExp>> = {
  wait: BETS,
  cover: DOME,
  'lift-lid': DOME,
  clasp: DOME,
  press: DOME,
  bell: /^(bell|bet-.*)$/,
  call: /^dice$/,
  refuse: BETS,
  allow: BETS,
  restack: BETS,
  'in-action': BETS,
  'ask-convert': BETS,
  announce: RESULT,
  key: RESULT,
  take: /^(dice|bet-.*|chip-.*)$/,
  pay: /^(dice|bet-.*|chip-.*|sum|tens|undo|clear|pay)$/,
  finish: /^(finish|bet-.*)$/,
  point: /^(dice|point|spot-.*)$/,
};

/** Whether a dealer has to see this handle to make this move. All bets are treated alike, so this gives no hint. */
export function needsInView(move: SicBoMove, handle: string): boolean {
  return NEEDS[move.type].test(handle);
}
