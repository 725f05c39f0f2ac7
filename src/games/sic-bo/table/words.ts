import type { Facts } from '../../../engine/phrase';
import { t } from '../../../text';
import { spotFacts } from '../procedure/spot-facts';
import { limitOf, printedOdds, type PayTable } from '../rules/pay-table';
import type { Spot } from '../rules/spots';

export function word(key: string, facts?: Facts): string {
  return t(`sicBo.table.${key}`, facts);
}

export function spotName(id: string): string {
  const facts = spotFacts(id);
  return t(`sicBo.spot.${String(facts.kind)}`, facts);
}

export function oddsText(pays: PayTable, spot: Spot): string {
  const [odds = 0, twice = 0, thrice = 0] = printedOdds(pays, spot);
  return word('print.odds', { case: spot.kind, odds, twice, thrice });
}

export function limitText(pays: PayTable, spot: Spot): string {
  return word('print.limit', { limit: limitOf(pays, spot) });
}

/** A spot's name, odds and limit. */
export function describeSpot(pays: PayTable, spot: Spot): string {
  const text = word('thing.spot', { name: spotName(spot.id), odds: oddsText(pays, spot), limit: limitOf(pays, spot) });
  return text.charAt(0).toUpperCase() + text.slice(1);
}
