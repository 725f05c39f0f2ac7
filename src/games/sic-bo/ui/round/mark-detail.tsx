import type { VNode } from 'preact';
import type { Mark } from '../../../../engine/mark';
import type { Fact } from '../../../../engine/phrase';
import { t } from '../../../../i18n';
import { Dice } from '../../../../ui/dice';
import { spotName } from '../../table/words';
import '../shared/sic-bo.css';

function asList(fact: Fact | undefined): readonly (string | number)[] {
  return typeof fact === 'object' ? fact : [];
}

/** The dice that a mark is about, beside any that were given in their place, and the spots that were pointed out wrongly. */
export function MarkDetail({ mark: { facts } }: { mark: Mark }): VNode | null {
  if (asList(facts.faces).length === 0) return null;
  const filled = <Name extends string>(names: readonly Name[]): Name[] =>
    names.filter((name) => asList(facts[name]).length > 0);
  return (
    <div class="sic-detail">
      {filled(['saidFaces', 'keyed', 'faces']).map((name) => (
        <figure key={name} data-dice={name}>
          <figcaption>{t(`sicBo.screens.detail.${name}`)}</figcaption>
          <Dice faces={asList(facts[name]).map(Number)} />
        </figure>
      ))}
      {filled(['missed', 'extra']).map((name) => (
        <p key={name} data-spots={name}>
          {t(`sicBo.screens.detail.${name}`, { names: asList(facts[name]).map(String).map(spotName) })}
        </p>
      ))}
    </div>
  );
}
