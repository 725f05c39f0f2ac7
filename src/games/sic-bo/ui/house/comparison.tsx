import type { VNode } from 'preact';
import { say, t, tDynamic } from '../../../../i18n';
import { Section } from '../../../../ui/fields';
import { compareLines, compareSteps, offers } from '../../procedure/compare';
import type { House } from '../../procedure/house';
import { limitOf } from '../../rules/pay-table';
import type { Spot } from '../../rules/spots';
import { oddsText } from '../../table/words';
import { edgeText, lineName } from '../shared/lines';
import { stepTitle } from '../shared/step-title';

type Row = readonly [name: string, from: string, to: string];

function termsOf(house: House, spot: Spot): string {
  const { pays } = house;
  if (!offers(house, spot)) return t('sicBo.house.compare.notOffered');
  return t('sicBo.house.compare.terms', {
    odds: oddsText(pays, spot),
    limit: limitOf(pays, spot),
    edge: edgeText(pays, spot),
  });
}

export function Comparison({ from, to }: { from: House; to: House }): VNode {
  const sections: Record<string, Row[]> = {
    steps: compareSteps(from, to).map((pair) => [stepTitle(pair.to), say(pair.from), say(pair.to)]),
    bets: compareLines(from, to).map((each) => [lineName(each), termsOf(from, each.spot), termsOf(to, each.spot)]),
  };
  return (
    <>
      {Object.entries(sections).map(([id, rows]) => (
        <Section key={id} id={id} title={tDynamic(`sicBo.house.compare.${id}.title`)}>
          {rows.length === 0 ? (
            <p data-same={id}>{tDynamic(`sicBo.house.compare.${id}.same`)}</p>
          ) : (
            <table class="sic-differences">
              <thead>
                <tr>
                  <td />
                  <th scope="col">{from.name}</th>
                  <th scope="col">{to.name}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map(([name, was, is]) => (
                  <tr key={name}>
                    <th scope="row">{name}</th>
                    <td>{was}</td>
                    <td>{is}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </Section>
      ))}
    </>
  );
}
