import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { ChipList } from '../../../../play/house-chips/chip-list';
import { describeChips } from '../../course/describe';
import type { House } from '../../procedure/house';
import { aboutBets, BetsTable } from '../shared/bets-page';
import { StepsList } from '../shared/steps-list';

export function Card({ house }: { house: House }): VNode {
  return (
    <>
      <h3>{t('sicBo.screens.procedure.tab')}</h3>
      <StepsList house={house} />
      <p>{aboutBets(house)}</p>
      {(house.chips ?? house.callHighChips) && <ChipList lines={describeChips(house)} />}
      <h3>{t('sicBo.screens.bets.tab')}</h3>
      <BetsTable house={house} />
    </>
  );
}
