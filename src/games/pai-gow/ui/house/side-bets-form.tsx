import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Change, FieldErrors, FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { NumberField, RadioGroup } from '../../../../ui/fields';
import type { House } from '../../procedure/house';
import { leavesRoomForFortune } from '../../procedure/side-bet-settings';
import { COMMON_FORTUNE, FORTUNE_HANDS, FORTUNE_WAYS, fortuneBet, type Fortune } from '../../rules/fortune';
import { edgeOf } from '../../rules/side-bet-edge';
import { hasUnconfirmedEnvy } from '../shared/fortune-table';
import { sampleStake } from './bet-edge';
import { BetListForm, withBet } from './bet-list-form';
import { bindFields, changeField } from './bind-fields';
import { withOptional } from '../../../../ui/optional-field';
import '../../words/en/side-bet-form';

function PayTable({
  fortune,
  change,
  errors,
}: {
  fortune: Fortune;
  change: Change<Fortune>;
  errors: FieldErrors;
}): VNode {
  const changePays = changeField(change, 'pays');
  const bet = fortuneBet(fortune);
  const edge = edgeOf(bet, FORTUNE_WAYS, sampleStake(bet));
  const complete = FORTUNE_HANDS.every((hand) => !errors.has(`fortune.pays.${hand}.odds`));
  return (
    <>
      <p class="quiet">{t('paiGow.house.pays.about')}</p>
      <div class="pay-form">
        {(['hand', 'odds', 'envy'] as const).map((column) => (
          <b key={column} aria-hidden="true">
            {t(`paiGow.house.pays.${column}`)}
          </b>
        ))}
        {FORTUNE_HANDS.flatMap((hand) => [
          <span key={hand}>{t(`paiGow.screens.side.hands.${hand}`)}</span>,
          ...(['odds', 'envy'] as const).map((column) => (
            <NumberField
              key={hand + column}
              name={`fortune.pays.${hand}.${column}`}
              label={t(`paiGow.screens.side.hands.${hand}`) + t('dot') + t(`paiGow.house.pays.${column}`)}
              value={fortune.pays[hand][column]}
              scale={column === 'envy' ? 100 : 1}
              error={errors.has(`fortune.pays.${hand}.${column}`) && t('paiGow.house.pays.fault', { case: column })}
              onChange={(value) => changeField(changePays, hand)((line) => ({ ...line, [column]: value }))}
            />
          )),
        ])}
      </div>
      {complete && (
        <p class={edge < 0 ? 'verdict improvable' : 'verdict'} role="status" data-edge>
          {t('paiGow.house.pays.edge', {
            percent: Math.abs(edge * 100).toFixed(2),
            case: edge < 0 ? 'loses' : 'keeps',
          })}
        </p>
      )}
      {hasUnconfirmedEnvy(fortune) && <p class="quiet">{t('paiGow.screens.side.unconfirmed')}</p>}
      <NumberField {...bindFields(fortune, change, errors, 'fortune.')('envyFrom')} scale={100} />
    </>
  );
}

export function SideBetsForm({ house, change, errors }: FormProps<House>): VNode {
  const field = bindFields(house, change, errors);
  // Switching Fortune off and on again must not lose a table that was typed in.
  const lastTable = useRef(COMMON_FORTUNE);
  lastTable.current = house.fortune ?? lastTable.current;
  const offered = (yes: boolean): string => t(`paiGow.house.offered.${yes}`);
  return (
    <>
      <div class="fields">
        <RadioGroup {...field('dragonHand')} values={[false, true]} words={offered} />
        {leavesRoomForFortune({ ...house, fortune: COMMON_FORTUNE }) || house.fortune ? (
          <RadioGroup
            name="fortune"
            label={t('paiGow.screens.side.fortune')}
            value={house.fortune !== null}
            values={[false, true]}
            words={offered}
            onChange={(on) => field('fortune').onChange(on ? lastTable.current : null)}
          />
        ) : null}
        <RadioGroup
          name="envyWaits"
          label={t('paiGow.betForm.envyWaits.label')}
          value={house.envyWaits === true}
          values={[false, true]}
          words={(waits) => t(`paiGow.betForm.envyWaits.${waits}`)}
          onChange={(waits) => change((old) => withOptional(old, 'envyWaits', waits || undefined))}
        />
      </div>
      {house.fortune && (
        <PayTable
          fortune={house.fortune}
          errors={errors}
          change={(update) => changeField(change, 'fortune')((old) => old && update(old))}
        />
      )}
      {house.fortune && (
        <button
          type="button"
          class="button"
          data-do="list-fortune"
          onClick={() => change((old) => (old.fortune ? withBet(old, fortuneBet(old.fortune)) : old))}
        >
          {t('paiGow.betForm.listFortune')}
        </button>
      )}
      <BetListForm house={house} change={change} errors={errors} />
    </>
  );
}
