import type { VNode } from 'preact';
import type { FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { RadioGroup, Select } from '../../../../ui/fields';
import { Icon } from '../../../../ui/icon';
import { CUTS, DIRECTIONS, MAX_SHUFFLE_MOVES, SHUFFLE_MOVES, type House } from '../../procedure/house';
import { hasDice, hasStacks } from '../../procedure/method';
import { bindFields, changeField } from './bind-fields';
import { DealingOptionsForm } from './dealing-options-form';

const SHAKES = Array.from({ length: 20 }, (_, index) => index + 1);

function ShuffleField({ house: { shuffle }, change }: FormProps<House>): VNode {
  const changeShuffle = changeField(change, 'shuffle');
  return (
    <fieldset class="field shuffle-field">
      <legend>{t('paiGow.house.shuffle.label')}</legend>
      <ol class="buttons">
        {shuffle.map((move, index) => (
          <li key={index}>
            <button
              type="button"
              class="button"
              disabled={shuffle.length === 1}
              aria-label={t('paiGow.house.shuffle.remove', { move, nth: index + 1 })}
              onClick={() => changeShuffle((moves) => (moves.length > 1 ? moves.toSpliced(index, 1) : moves))}
            >
              {t('paiGow.house.shuffle.move', { move, nth: index + 1 })}
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ol>
      <div class="buttons">
        {SHUFFLE_MOVES.map((move) => (
          <button
            key={move}
            type="button"
            class="button"
            data-add-move={move}
            disabled={shuffle.length >= MAX_SHUFFLE_MOVES}
            onClick={() => changeShuffle((moves) => [...moves, move])}
          >
            {t('paiGow.house.shuffle.add', { move })}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function DealingForm(props: FormProps<House>): VNode {
  const { house, change, errors } = props;
  const field = bindFields(house, change, errors);
  const changeShakes = changeField(change, 'shakes');
  const stacks = hasStacks(house);
  const shakes = bindFields(house.shakes, changeShakes, errors, 'shakes.');
  return (
    <>
      <ShuffleField {...props} />
      <div class="fields">
        <RadioGroup {...field('cut')} values={CUTS} />
        {stacks && <RadioGroup {...field('passes')} values={['by-turns', 'left-to-right']} />}
        {stacks && <RadioGroup {...field('head')} values={['left', 'right']} />}
        {hasDice(house) && (
          <div class="fields narrow">
            <Select
              {...shakes('min')}
              values={SHAKES.slice(0, 10)}
              words={String}
              onChange={(min) => changeShakes(({ max }) => ({ min, max: max && Math.max(min, max) }))}
            />
            <Select
              {...shakes('max')}
              values={[null, ...SHAKES.slice(house.shakes.min - 1)]}
              words={(max) => (max === null ? t('paiGow.house.field.shakes.max.null') : String(max))}
            />
          </div>
        )}
        <RadioGroup {...field('count')} values={DIRECTIONS} />
        <RadioGroup {...field('delivery')} values={DIRECTIONS} />
        <RadioGroup {...field('settling')} values={['in-turn', 'losers-first']} />
      </div>
      <DealingOptionsForm {...props} />
    </>
  );
}
