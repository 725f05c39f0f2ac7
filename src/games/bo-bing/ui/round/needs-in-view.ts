import type { BoBingMove } from '../../procedure/phases';

/** The handles that each move needs, besides its own player and prize. */
const NEEDS: Readonly<Record<BoBingMove['type'], RegExp | null>> = {
  wait: null,
  // The next turn depends on who threw last, and on the cards of the players in between.
  pass: /^(bowl|player-\d+)$/,
  call: /^bowl$/,
  award: /^bowl$/,
  crown: /^(zhuangyuan|board)$/,
  forfeit: null,
  end: /^gong$/,
  gift: /^(gifts|sheet)$/,
  register: /^zhuangyuan$/,
};

/** Whether a referee has to see this handle to make this move. */
export function needsInView(move: BoBingMove, handle: string): boolean {
  if ('player' in move && handle === `player-${move.player}`) return true;
  if ('prize' in move && handle === `prize-${move.prize}`) return true;
  return NEEDS[move.type]?.test(handle) ?? false;
}
