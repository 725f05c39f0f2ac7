import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say, t, tDynamic } from '../../../../i18n';
import { ChipsComparison, SettingsComparison } from '../../../../play/house-chips/comparison';
import { ComparisonSection } from '../../../../ui/comparison';
import { Section } from '../../../../ui/fields';
import { compareSteps } from '../../course/compare-steps';
import { describeChips } from '../../course/describe-chips';
import type { House } from '../../procedure/house';
import { rankIndex } from '../../rules/cards';
import { explain, nameRule } from '../../rules/explain';
import { setHand } from '../../rules/house-way';
import { SettingFigure } from '../shared/setting-figure';
import type { DifferenceWithExamples } from '../worker/jobs';
import { useWorker } from '../worker/use-worker';
import { howOften } from './how-often';
import { describeShift } from './shift-lines';

interface HousePair {
  readonly from: House;
  readonly to: House;
}

const SIDES = ['from', 'to'] as const;

function Steps({ from, to }: HousePair): VNode {
  const rows = compareSteps(from, to).map((change) => ({
    heading:
      tDynamic(`paiGow.step.${change.step}`) + (change.byMachine ? t('dot') + t('paiGow.house.compare.byMachine') : ''),
    from: change.from && say(change.from),
    to: change.to && say(change.to),
    attributes: { 'data-step': change.step },
  }));
  return (
    <ComparisonSection
      id="steps"
      title={t('paiGow.house.compare.steps')}
      from={from}
      to={to}
      rows={rows}
      sameText={t('paiGow.house.compare.sameSteps')}
      absentText={t('paiGow.house.compare.noStep')}
      markChangedWords
    />
  );
}

function Difference({
  difference: { hands, cells, examples },
  ...houses
}: HousePair & { difference: DifferenceWithExamples }): VNode {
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

function Hands({ from, to }: HousePair): VNode {
  const differences = useWorker({ type: 'compare', from, to });
  if (typeof differences === 'string') return <p role="status">{t(`paiGow.house.${differences}`)}</p>;
  if (differences.length === 0)
    return (
      <p class="verdict sound" role="status" data-same="hands">
        {t('paiGow.house.compare.sameHands')}
      </p>
    );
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

export function Comparison(houses: HousePair): VNode {
  return (
    <>
      <Steps {...houses} />
      <ChipsComparison {...houses} describe={describeChips} />
      <SettingsComparison
        {...houses}
        id="shift"
        title={t('paiGow.house.section.shift.title')}
        describe={describeShift}
        headings="paiGow.house.shiftHeading"
      />
      <Section id="hands" title={t('paiGow.house.compare.hands')}>
        <Hands {...houses} />
      </Section>
    </>
  );
}
