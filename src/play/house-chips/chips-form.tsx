import { dequal } from 'dequal/lite';
import type { VNode } from 'preact';
import { LARGEST_CHIP, MOST_KINDS_OF_CHIP, type ChipHouse } from '../../engine/chip-house';
import { CHIP_COLOURS, chipSetOf, USUAL_CHIPS, type Chip, type ChipSet } from '../../engine/chips';
import { LOOKS } from '../../felt/chips/art/looks';
import type { FormProps } from '../../game-api/house-ui';
import { t, tDynamic } from '../../i18n';
import '../../i18n/chip-rules';
import { ActionButton } from '../../ui/controls';
import { NumberField, RadioGroup, Select } from '../../ui/fields';
import { IconButton } from '../../ui/icon';
import { withOptional } from '../../ui/optional-field';
import '../words/en/chips-form';
import './chips-form.css';

/** The chips that houses most often add, in the order in which they are offered. */
const EXTRA_CHIPS: ChipSet = [
  { value: 100_000, colour: 'orange' },
  { value: 500_000, colour: 'brown' },
  { value: 2000, colour: 'yellow' },
  { value: 200, colour: 'blue' },
  { value: 250, colour: 'pink' },
];

function nextChip(set: ChipSet): Chip {
  const isFree = ({ value, colour }: Chip): boolean =>
    set.every((chip) => chip.value !== value && chip.colour !== colour);
  const colour = CHIP_COLOURS.find((each) => set.every((chip) => chip.colour !== each)) ?? 'grey';
  return [...USUAL_CHIPS, ...EXTRA_CHIPS].find(isFree) ?? { value: 5000, colour };
}

/** The colours and values of a house's real chips, and whether high ones are called. */
export function ChipsForm<House extends ChipHouse>({ house, change, errors }: FormProps<House>): VNode {
  const set = chipSetOf(house);
  const fault = errors.get('chips');
  // The usual chips are left out, so that the house is the very one that it was before.
  const changeSet = (update: (old: ChipSet) => ChipSet): void =>
    change((old) => {
      const chips = update(chipSetOf(old));
      return withOptional(old, 'chips', dequal(chips, USUAL_CHIPS) ? undefined : chips);
    });
  const changeChip = (at: number, more: Partial<Chip>): void =>
    changeSet((old) => old.map((chip, index) => (index === at ? { ...chip, ...more } : chip)));
  return (
    <>
      <div class="chip-rows">
        {set.map(({ value, colour }, at) => (
          <div key={at} class="chip-row">
            <span class="chip-swatch" style={{ background: LOOKS[colour].clay, borderColor: LOOKS[colour].spot }} />
            <Select
              name={`chips.${at}.colour`}
              label={t('chipsForm.colour', { number: at + 1 })}
              value={colour}
              values={CHIP_COLOURS}
              words={(each) => t(`chipRules.colour.${each}`)}
              onChange={(each) => changeChip(at, { colour: each })}
            />
            <NumberField
              name={`chips.${at}.value`}
              label={t('chipsForm.value')}
              value={value}
              scale={100}
              error={errors.has(`chips.${at}.value`) && t('chipsForm.fault.range', { most: LARGEST_CHIP })}
              onChange={(each) => changeChip(at, { value: each })}
            />
            <IconButton
              icon="close"
              label={t('chipsForm.remove', { number: at + 1 })}
              onClick={() => changeSet((old) => old.filter((_, index) => index !== at))}
            />
          </div>
        ))}
      </div>
      {fault && fault !== 'range' && (
        <small class="fault" role="alert" aria-invalid="true" tabIndex={-1}>
          {tDynamic(`chipsForm.fault.${fault}`)}
        </small>
      )}
      <div class="buttons">
        <ActionButton
          id="add-chip"
          disabled={set.length >= MOST_KINDS_OF_CHIP}
          onClick={() => changeSet((old) => [...old, nextChip(old)])}
        >
          {t('chipsForm.add')}
        </ActionButton>
        <ActionButton id="usual-chips" disabled={!house.chips} onClick={() => changeSet(() => USUAL_CHIPS)}>
          {t('chipsForm.usual')}
        </ActionButton>
      </div>
      <RadioGroup
        name="callHighChips"
        label={t('chipsForm.call.label')}
        value={house.callHighChips === true}
        values={[false, true]}
        words={(on) => t(`chipsForm.call.${on}`)}
        onChange={(on) => change((old) => withOptional(old, 'callHighChips', on || undefined))}
      />
    </>
  );
}
