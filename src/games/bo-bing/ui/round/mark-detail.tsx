import type { VNode } from 'preact';
import type { Mark } from '../../../../engine/mark';
import { t } from '../../../../i18n';
import { Dice } from '../../../../ui/dice';
import '../shared/bo-bing.css';

/** The throws that a mark is about, as dice. */
export function MarkDetail({ mark: { id, step, facts } }: { mark: Mark }): VNode | null {
  // A void throw's faces mean nothing, and the last dice of a throw-off are not why a prize is owed.
  if (id === 'void-missed' || step === 'throw-off') return null;
  const figures = (['faces', 'rivalFaces', 'leadFaces'] as const).flatMap((fact) => {
    const faces = facts[fact];
    if (!Array.isArray(faces) || faces.length !== 6) return [];
    return (
      <figure key={fact} data-throw={fact}>
        <figcaption>{t(`boBing.screens.figure.${fact}`, facts)}</figcaption>
        <Dice faces={faces.map(Number)} />
      </figure>
    );
  });
  return figures.length > 0 ? <div class="bb-figures">{figures}</div> : null;
}
