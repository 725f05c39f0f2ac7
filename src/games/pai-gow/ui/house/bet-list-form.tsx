import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { Select } from '../../../../ui/fields';
import type { House } from '../../procedure/house';
import { betsOf, topicOf } from '../../procedure/side-bet-settings';
import type { SideBetTable } from '../../rules/side-bet';
import { BET_PRESETS, type BetPreset } from '../../rules/side-bet-presets';
import { MAX_SIDE_BETS } from '../../rules/side-bet-schema';
import { BetForm } from './bet-form';
import { withOptional } from '../../../../ui/optional-field';
import './side-bets.css';

type Choice = BetPreset | 'own';

const CHOICES = [...(Object.keys(BET_PRESETS) as BetPreset[]), 'own'] as const;

function withBets(house: House, bets: readonly SideBetTable[]): House {
  return withOptional(house, 'sideBets', bets.length > 0 ? bets : undefined);
}

/** A house has one Fortune, so a listed one takes the place of its `fortune`. */
export function withBet(house: House, bet: SideBetTable): House {
  const fortune = topicOf(bet) === 'fortune-table' ? null : house.fortune;
  return withBets({ ...house, fortune }, [...(house.sideBets ?? []), bet]);
}

function ownBet({ sideBets = [] }: House): SideBetTable {
  const names = [1, 2, 3, 4, 5].map((nth) => t('paiGow.betForm.newName', { nth }));
  const name = names.find((each) => sideBets.every((bet) => bet.name !== each)) ?? '';
  return { name, reads: 'player', lines: [{ when: [{ hand: 'full-house' }], pays: 'odds', amount: 25 }] };
}

/** Why a bet cannot be added, if it cannot. */
function obstacleTo(house: House, bet: SideBetTable): 'full' | 'held' | undefined {
  const clashes = (each: SideBetTable): boolean =>
    each.name === bet.name || Boolean(each.progressive && bet.progressive);
  if (house.sideBets?.some(clashes)) return 'held';
  return house.sideBets?.length === MAX_SIDE_BETS || betsOf(withBet(house, bet)).length > MAX_SIDE_BETS
    ? 'full'
    : undefined;
}

/** The house's listed bets, and the choice of one more. */
export function BetListForm({ house, change, errors }: FormProps<House>): VNode {
  const [choice, setChoice] = useState<Choice>('emperors-challenge');
  const [removed, setRemoved] = useState<SideBetTable[]>([]);
  const bets = house.sideBets ?? [];
  const chosen: SideBetTable = choice === 'own' ? ownBet(house) : BET_PRESETS[choice];
  const obstacle = obstacleTo(house, chosen);
  const last = removed.at(-1);
  const cause = errors.get('sideBets');
  const changeBets = (update: (old: readonly SideBetTable[]) => readonly SideBetTable[]): void =>
    change((old) => withBets(old, update(old.sideBets ?? [])));
  return (
    <>
      {bets.map((bet, at) => (
        <BetForm
          // The forms after a removed bet hold another bet's lines, so they start afresh.
          key={`${bets.length}/${at}`}
          path={`sideBets.${at}`}
          bet={bet}
          house={house}
          errors={errors}
          change={(update) => changeBets((old) => old.map((each, i) => (i === at ? update(each) : each)))}
          onRemove={() => {
            setRemoved([...removed, bet]);
            changeBets((old) => old.toSpliced(at, 1));
          }}
        />
      ))}
      {cause !== undefined && (
        <p class="fault" role="alert" tabIndex={-1} aria-invalid="true">
          {t('paiGow.betForm.fault.list', { case: cause })}
        </p>
      )}
      <div class="bet-adding">
        <Select
          name="sideBets"
          label={t('paiGow.betForm.another')}
          value={choice}
          values={CHOICES}
          words={(each) => t(`paiGow.betForm.preset.${each}`)}
          onChange={setChoice}
        />
        <button
          type="button"
          class="button"
          data-do="add-bet"
          disabled={obstacle !== undefined}
          onClick={() => change((old) => withBet(old, chosen))}
        >
          {t('paiGow.betForm.add')}
        </button>
        {last && !obstacleTo(house, last) && (
          <button
            type="button"
            class="button"
            data-do="restore-bet"
            onClick={() => {
              setRemoved(removed.slice(0, -1));
              change((old) => withBet(old, last));
            }}
          >
            {t('paiGow.betForm.restore', { name: last.name })}
          </button>
        )}
      </div>
      <p class="quiet">{t(`paiGow.betForm.note.${obstacle ?? choice}`, { most: MAX_SIDE_BETS })}</p>
      {bets.length > 0 && <p class="quiet">{t('paiGow.betForm.everyRound')}</p>}
    </>
  );
}
