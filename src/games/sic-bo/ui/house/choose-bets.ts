import type { House } from '../../procedure/house';
import { BET_KINDS, LAYOUT_BETS, PARITY_BETS, type BetKind } from '../../rules/bets';
import { PARITY_LINES, type PayTable } from '../../rules/pay-table';
import { LAYOUTS } from '../../rules/spots';

/** `table`, with a line for just those bets on odd and even dice that are chosen. Any in `kept` stays as it is. */
export function withParityLines(table: PayTable, chosen: readonly string[], kept: PayTable = table): PayTable {
  const lines = { ...table.lines };
  for (const line of PARITY_BETS) {
    delete lines[line];
    if (chosen.includes(line)) lines[line] = kept.lines[line] ?? PARITY_LINES[line];
  }
  return { ...table, lines };
}

/** The house with these kinds of bet. If they make up a named layout, it has that layout and no list of its own. */
export function withBets(house: House, chosen: readonly string[]): House {
  const bets: BetKind[] = BET_KINDS.filter((kind) => chosen.includes(kind));
  const layout = LAYOUTS.find((name) => LAYOUT_BETS[name].join() === bets.join());
  const changed: { -readonly [Field in keyof House]: House[Field] } = {
    ...house,
    pays: withParityLines(house.pays, bets),
  };
  delete changed.bets;
  return layout ? { ...changed, layout } : { ...changed, bets };
}
