import type { VNode } from 'preact';
import type { TeachingPoint } from '../../../../engine/course';
import { t } from '../../../../i18n';
import type { House } from '../../procedure/house';
import { parseCards, type Card } from '../../rules/cards';
import { COMMON_FORTUNE } from '../../rules/fortune';
import type { Setting } from '../../rules/hand-setting';
import { listOf, setHand } from '../../rules/house-way';
import { arrange, type Wheel } from '../../rules/ranking';
import type { Rule } from '../../rules/way-rules';
import { Cards } from '../shared/cards';
import { FortuneTable } from '../shared/fortune-table';
import { exceptionEntries, listedEntry } from '../shared/house-way-text';
import { CellLegend, QuadsTable, TwoPairTable } from '../shared/way-tables';
import '../shared/rules.css';
import './pictures.css';

export function TwoHands({ setting, wheel }: { setting: Setting; wheel: Wheel }): VNode {
  return (
    <span class="example">
      {(['high', 'low'] as const).map((hand) => (
        <span key={hand} data-hand={hand}>
          <small>{t(`paiGow.screens.${hand}`)}</small>
          <Cards cards={arrange(setting[hand], wheel)} />
        </span>
      ))}
    </span>
  );
}

/** Seven cards as this house sets them. */
export function Example({ cards, house: { way, wheel } }: { cards: readonly Card[]; house: House }): VNode {
  return <TwoHands setting={setHand(cards, way, wheel)} wheel={wheel} />;
}

export function PointPicture({ point, house }: { point: TeachingPoint; house: House }): VNode | null {
  const example = point.facts?.example;
  return example ? <Example cards={parseCards(String(example))} house={house} /> : null;
}

export function TwoPairPicture({ house: { way } }: { house: House }): VNode {
  return (
    <>
      <CellLegend way={way} />
      <TwoPairTable way={way} />
    </>
  );
}

export function QuadsPicture({ house: { way } }: { house: House }): VNode {
  return (
    <>
      <CellLegend way={way} />
      <QuadsTable way={way} />
    </>
  );
}

export function FortunePays({ house }: { house: House }): VNode {
  return <FortuneTable fortune={house.fortune ?? COMMON_FORTUNE} />;
}

export function Exceptions({ house }: { house: House }): VNode {
  return (
    <>
      {exceptionEntries(house.way).map(({ title, text, index }) => (
        <p key={index}>
          <b>{t('paiGow.screens.ruleTitle', { name: title })}</b> {text}
        </p>
      ))}
    </>
  );
}

/** One rule in its place among the rules for its shape, with the chart if it follows one. */
export function RuleInPlace({ index, house }: { index: number; house: House }): VNode {
  const { rules } = listOf(house.way);
  const { shape, play } = rules[index] as Rule;
  const others = rules.flatMap((rule, at) => (rule.shape === shape ? [at] : []));
  const Chart = shape === 'quads' ? QuadsPicture : TwoPairPicture;
  return (
    <div class="rule-in-place">
      {others.length > 1 && (
        <details>
          <summary>
            {t('paiGow.wayRule.inPlace', { shape, number: others.indexOf(index) + 1, of: others.length })}
          </summary>
          <ol>
            {others.map((at) => (
              <li key={at} aria-current={at === index}>
                {listedEntry(house.way, at).text}
              </li>
            ))}
          </ol>
        </details>
      )}
      {play === 'chart' && <Chart house={house} />}
    </div>
  );
}
