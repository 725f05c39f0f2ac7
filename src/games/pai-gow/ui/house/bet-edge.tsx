import type { VNode } from 'preact';
import type { Cents } from '../../../../engine/money';
import { t } from '../../../../i18n';
import { readsSetting, type SideBetTable } from '../../rules/side-bet';
import { edgeOf } from '../../rules/side-bet-edge';

const USUAL_STAKE = 500;
/** No published bet keeps this much, so a higher edge suggests a missing or mistyped line. */
const SUSPECT_EDGE = 0.3;

/** The bet for which the edge is worked out. Only a fixed sum or a cap makes it matter. */
export function sampleStake({ progressive, limits }: SideBetTable): Cents {
  return progressive?.stake ?? limits?.min ?? USUAL_STAKE;
}

/** The exact house edge of a table, from the number of hands that each line decides. */
export function BetEdge({ bet, hands }: { bet: SideBetTable; hands: readonly number[] }): VNode {
  const { limits, progressive, cap, envyFrom, lines } = bet;
  const percentAt = (stake: Cents): string => (edgeOf(bet, hands, stake) * 100).toFixed(2);
  const stake = sampleStake(bet);
  const edge = edgeOf(bet, hands, stake);
  const suspect = edge < 0 || (edge > SUSPECT_EDGE && !progressive);
  const sentences = [
    t('paiGow.betForm.edge.is', { percent: percentAt(stake) }),
    progressive
      ? t('paiGow.betForm.edge.meter', progressive)
      : (cap ?? lines.some(({ pays }) => pays === 'sum')) && t('paiGow.betForm.edge.stake', { stake }),
    limits &&
      percentAt(limits.max) !== percentAt(stake) &&
      t('paiGow.betForm.edge.largest', { stake: limits.max, percent: percentAt(limits.max) }),
    envyFrom && t('paiGow.betForm.edge.envy'),
    readsSetting(bet) && t('paiGow.betForm.edge.way'),
    suspect && t(edge < 0 ? 'paiGow.betForm.edge.loses' : 'paiGow.betForm.edge.high'),
  ];
  return (
    <p class={suspect ? 'verdict improvable' : 'verdict'} role="status" data-bet-edge>
      {sentences.filter(Boolean).join(' ')}
    </p>
  );
}
