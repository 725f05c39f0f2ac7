import i18next from 'i18next';
import { tDynamic } from '../../../i18n';
import { rankIndex } from '../rules/cards';

function conditionName(code: string): string {
  const [hand = '', from, to, ...more] = code.split('/');
  const ranks = { from: rankIndex(Number(from)), to: rankIndex(Number(to)) };
  const ofAKind = /^(pair|full-house|\w+-of-a-kind)$/.test(hand);
  const wording = `${ofAKind ? 'of' : 'topped'}${from === to ? '' : 'Range'}`;
  // Two cards with no pair are named by their top card, and nobody calls them a pai gow.
  const kind = tDynamic(`paiGow.side.hand.${hand === 'pai-gow' && more[0] ? 'no-pair' : hand}`);
  const named = from ? tDynamic(`paiGow.side.ranks.${wording}`, { hand: kind, ...ranks }) : kind;
  return more.filter(Boolean).reduce((name, word) => tDynamic(`paiGow.side.with.${word}`, { hand: name }), named);
}

/** The hands that a line of a side bet is for, from its `lineCodes`. */
export function lineName(codes: readonly string[]): string {
  return codes.map(conditionName).join(' + ');
}

// {{line, betLine}} names the line in a mark's or the coach's facts.
i18next.services.formatter?.add('betLine', (codes: unknown) => lineName([codes].flat().map(String)));
