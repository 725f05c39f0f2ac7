import type { VNode } from 'preact';
import { say, t, tDynamic } from '../../../../i18n';
import { Section } from '../../../../ui/fields';
import { compareHouses } from '../../procedure/compare';
import type { House } from '../../procedure/house';
import '../shared/bo-bing.css';

export function Comparison({ from, to }: { from: House; to: House }): VNode {
  const differences = compareHouses(from, to);
  return (
    <Section id="steps" title={t('boBing.house.compare.title')}>
      {differences.length === 0 ? (
        <p data-same="steps">{t('boBing.house.compare.same')}</p>
      ) : (
        <table class="bb-compare">
          <thead>
            <tr>
              <th />
              <th scope="col">{from.name}</th>
              <th scope="col">{to.name}</th>
            </tr>
          </thead>
          <tbody>
            {differences.map((difference) => (
              <tr key={difference.rule} data-rule={difference.rule}>
                <th scope="row">{tDynamic(`boBing.step.${difference.step}`)}</th>
                {[difference.from, difference.to].map((line, side) => (
                  <td key={side}>{line ? say(line) : t('boBing.house.compare.none')}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Section>
  );
}
