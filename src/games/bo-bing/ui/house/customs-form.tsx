import type { VNode } from 'preact';
import type { FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { RadioGroup, Section } from '../../../../ui/fields';
import { isTournament, type House } from '../../procedure/house';
import { CUSTOMS, keeps, type Custom } from '../../rules/throws';

/** A house with no customs has no such field, so that it is the same house as one that never had any. */
export function withCustom(house: House, custom: Custom, kept: boolean): House {
  const customs = CUSTOMS.filter((each) => (each === custom ? kept : keeps(house, each)));
  const changed: Omit<House, 'customs'> & { customs?: Custom[] } = { ...house, customs };
  if (customs.length === 0) delete changed.customs;
  return changed;
}

export function CustomsForm({ house, change }: FormProps<House>): VNode {
  const offered = CUSTOMS.filter((custom) => custom !== 'clockwise' || !isTournament(house));
  return (
    <Section
      id="customs"
      title={t('boBing.house.customs.title')}
      about={t('boBing.house.customs.about', { case: house.rules })}
    >
      <div class="fields">
        {offered.map((custom) => (
          <RadioGroup
            key={custom}
            name={custom}
            label={t(`boBing.house.customs.${custom}.label`)}
            values={[false, true]}
            value={keeps(house, custom)}
            words={(kept) => t(`boBing.house.customs.${custom}.${kept}`)}
            onChange={(kept) => change((old) => withCustom(old, custom, kept))}
          />
        ))}
      </div>
    </Section>
  );
}
