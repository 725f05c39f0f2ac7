import type { VNode } from 'preact';
import { say, t } from '../../../../i18n';
import { listedBets } from '../../course/side-bet-exercises';
import type { House } from '../../procedure/house';
import type { BetTopic } from '../../procedure/side-bet-settings';
import { lineCodes, payPhrase } from '../../rules/side-bet';
import { lineName } from '../../words/bet-lines';
import '../../words/en/side-bet-lessons';

/** The head of a worksheet on listed bets: what to write, and the pay tables. */
export function SideBetInstructions({ topic, house }: { topic: BetTopic; house: House }): VNode {
  return (
    <>
      <p>{t('paiGow.side.sheet.how', { case: topic })}</p>
      {listedBets(house, topic).map(({ id, table: { name, lines, cap } }) => (
        <div key={id}>
          <p>
            <b>{name}</b> {cap && t('paiGow.side.terms.cap', { cap })}
          </p>
          <dl class="sheet-pays">
            {lines.map((line, at) => (
              <div key={at}>
                <dt>{lineName(lineCodes(line))}</dt>
                <dd>{say(payPhrase(line))}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </>
  );
}
