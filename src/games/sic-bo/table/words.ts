import type { Facts } from '../../../engine/phrase';
import { t, tDynamic, type KeysUnder } from '../../../i18n';
import { oddsFacts, spotFacts } from '../procedure/spot-facts';
import { isFraction, type Ratio } from '../rules/odds';
import { limitOf, printedOdds, type PayTable } from '../rules/pay-table';
import type { Spot } from '../rules/spots';

export function word(key: KeysUnder<'sicBo.table'>, facts?: Facts): string {
  return t(`sicBo.table.${key}`, facts);
}

export function spotName(id: string): string {
  const facts = spotFacts(id);
  return tDynamic(`sicBo.spot.${String(facts.kind)}`, facts);
}

/** Odds as a dealer says them, such as “3 to 2”. */
export function ratioText(odds: Ratio): string {
  return word('print.odds', oddsFacts([odds]));
}

type Wording = (pays: PayTable, spot: Spot) => string;

/** Every touch composes the table again. Without this cache, the text of the 106 spots would be most of that work. */
function cachedBySpot(wording: Wording): Wording {
  const tables = new WeakMap<PayTable, Map<Spot, string>>();
  return (pays, spot) => {
    const texts = tables.get(pays) ?? new Map<Spot, string>();
    const text = texts.get(spot) ?? wording(pays, spot);
    tables.set(pays, texts.set(spot, text));
    return text;
  };
}

export const oddsText = cachedBySpot((pays, spot) => {
  const odds = printedOdds(pays, spot);
  const inFull = spot.kind === 'single' && odds.some(isFraction);
  return word('print.odds', { case: inFull ? 'singleInFull' : spot.kind, ...oddsFacts(odds) });
});

export const limitText = cachedBySpot((pays, spot) => word('print.limit', { limit: limitOf(pays, spot) }));

/** A spot's name, odds and limit. */
export const describeSpot = cachedBySpot((pays, spot) => {
  const text = word('thing.spot', { name: spotName(spot.id), odds: oddsText(pays, spot), limit: limitOf(pays, spot) });
  return text.charAt(0).toUpperCase() + text.slice(1);
});
