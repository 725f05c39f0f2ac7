import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Advice } from '../../../../engine/game';
import { say, t, tDynamic } from '../../../../i18n';
import { changedWords } from '../../../../ui/changed-words';
import { Section } from '../../../../ui/fields';
import { compareSteps } from '../../procedure/compare-steps';
import type { House } from '../../procedure/house';
import { rankIndex } from '../../rules/cards';
import { explain, nameRule } from '../../rules/explain';
import { setHand } from '../../rules/house-way';
import { SettingFigure } from '../shared/setting-figure';
import { howOften } from './how-often';
import type { ShownDifference } from './jobs';
import { useWorker } from './use-worker';

interface Pair {
  readonly from: House;
  readonly to: House;
}

const SIDES = ['from', 'to'] as const;

/** One house's sentence, with the words that the other house's lacks picked out. */
function Sentence({ own, other }: Record<'own' | 'other', Advice | null>): VNode {
  if (!own) return <>{t('paiGow.house.compare.noStep')}</>;
  const runs = changedWords(say(own), say(other ?? own));
  return <>{runs.map(({ text, changed }, index) => (changed ? <mark key={index}>{text}</mark> : text))}</>;
}

function Steps(houses: Pair): VNode {
  const steps = compareSteps(houses.from, houses.to);
  if (steps.length === 0) return <p data-same="steps">{t('paiGow.house.compare.sameSteps')}</p>;
  return (
    <table class="step-differences">
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col">
              {houses[side].name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {steps.map((difference, index) => (
          <tr key={index} data-step={difference.step}>
            <th scope="row">
              {tDynamic(`paiGow.step.${difference.step}`)}
              {difference.byMachine && t('dot') + t('paiGow.house.compare.byMachine')}
            </th>
            <td>
              <Sentence own={difference.from} other={difference.to} />
            </td>
            <td>
              <Sentence own={difference.to} other={difference.from} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Difference({
  difference: { hands, cells, examples },
  ...houses
}: Pair & { difference: ShownDifference }): VNode {
  const [shown, setShown] = useState(0);
  const cards = examples[shown % examples.length] ?? [];
  const rule = ({ way, wheel }: House): string => say(nameRule(setHand(cards, way, wheel), way));
  return (
    <article class="difference" data-hands={hands}>
      <div>
        <h3>
          {t('paiGow.house.compare.becomes', {
            from: rule(houses.from),
            to: rule(houses.to),
            ...(rule(houses.from) === rule(houses.to) && houses.from.wheel !== houses.to.wheel && { case: 'wheel' }),
          })}
        </h3>
        <p class="quiet">{howOften(hands)}</p>
        {cells.length > 0 && (
          <p class="quiet">
            {t('paiGow.house.compare.cells', { cells: cells.map((ranks) => ranks.map(rankIndex).join('‑')) })}
          </p>
        )}
      </div>
      <button type="button" class="button" onClick={() => setShown(shown + 1)}>
        {t('paiGow.house.compare.another')}
      </button>
      <div class="mark-detail">
        {SIDES.map((side) => {
          const { name, way, wheel } = houses[side];
          return (
            <SettingFigure
              key={side}
              kind={side === 'to' ? 'due' : 'did'}
              caption={name}
              setting={setHand(cards, way, wheel)}
              wheel={wheel}
            >
              {say(explain(cards, way, wheel))}
            </SettingFigure>
          );
        })}
      </div>
    </article>
  );
}

function Hands({ from, to }: Pair): VNode {
  const differences = useWorker({ type: 'compare', from, to });
  if (typeof differences === 'string') return <p role="status">{t(`paiGow.house.${differences}`)}</p>;
  if (differences.length === 0) return <p data-same="hands">{t('paiGow.house.compare.sameHands')}</p>;
  const total = differences.reduce((sum, { hands }) => sum + hands, 0);
  return (
    <>
      <p role="status">{t('paiGow.house.compare.total', { often: howOften(total) })}</p>
      {differences.map((difference, index) => (
        <Difference key={index} difference={difference} from={from} to={to} />
      ))}
    </>
  );
}

export function Comparison(houses: Pair): VNode {
  return (
    <>
      <Section id="steps" title={t('paiGow.house.compare.steps')}>
        <Steps {...houses} />
      </Section>
      <Section id="hands" title={t('paiGow.house.compare.hands')}>
        <Hands {...houses} />
      </Section>
    </>
  );
}
