import type { VNode } from 'preact';
import type { Advice } from '../../../../engine/game';
import { say, t } from '../../../../i18n';
import { ChipList } from '../../../../play/house-chips/chip-list';
import { describeBanking, describeProcedure } from '../../course/describe';
import { describeChips } from '../../course/describe-chips';
import { machineSteps } from '../../course/machine-steps';
import type { House } from '../../procedure/house';
import { FortuneTable } from '../shared/fortune-table';
import { exceptionEntries, hasOwnRules, ruleEntries, wayName } from '../shared/house-way-text';
import { BetTables } from '../shared/side-bet-table';
import { CellLegend, QuadsTable, TwoPairTable } from '../shared/way-tables';
import { describeShift } from './shift-lines';

function items(sentences: readonly Advice[]): VNode[] {
  return sentences.map((sentence) => <li key={sentence.key}>{say(sentence)}</li>);
}

export function Card({ house }: { house: House }): VNode {
  const { way, wheel, fortune } = house;
  const [entries, exceptions] = [ruleEntries(way), exceptionEntries(way)];
  const byHand = describeProcedure(house, 'hand');
  const { first, last, lines: byMachine } = machineSteps(house);
  return (
    <>
      <h3>{t('paiGow.house.card.hand')}</h3>
      <ol>{items(byHand)}</ol>
      <h3>{t('paiGow.house.card.machine', { first, last, case: first === last ? 'single' : 'range' })}</h3>
      <ul>{items(byMachine)}</ul>
      <h3>{t('paiGow.screens.banking.title')}</h3>
      <ul>{items(describeBanking(house))}</ul>
      {(house.chips ?? house.callHighChips ?? house.commissionWays) && <ChipList lines={describeChips(house)} />}
      {house.shift && (
        <>
          <h3>{t('paiGow.house.section.shift.title')}</h3>
          <ul>{items(describeShift(house))}</ul>
        </>
      )}
      {fortune && (
        <div class="unbroken">
          <h3>{t('paiGow.screens.side.fortune')}</h3>
          <FortuneTable fortune={fortune} />
        </div>
      )}
      <BetTables bets={house.sideBets} />
      <h3>{t('paiGow.house.card.results')}</h3>
      <p>
        {t('paiGow.house.card.joker')} {t('paiGow.procedure.wheel', { case: wheel })}{' '}
        {t('paiGow.mark.wrong-result.why')}
      </p>
      <h3>{t('paiGow.screens.way.title', { name: wayName(way) })}</h3>
      <p>{t('paiGow.house.card.singles')}</p>
      {exceptions.length > 0 && (
        <>
          <p>{t('paiGow.screens.way.exceptionsAbout')}</p>
          <ol>
            {exceptions.map(({ title, text, index }) => (
              <li key={index}>
                <b>{t('paiGow.screens.ruleTitle', { name: title })}</b> {text}
              </li>
            ))}
          </ol>
        </>
      )}
      {hasOwnRules(entries) && <p>{t('paiGow.wayRule.inOrder')}</p>}
      {entries.map(({ title, text, usual }, at) => (
        <p key={at}>
          <b>{t('paiGow.screens.ruleTitle', { name: title })}</b>{' '}
          {usual ? t(`paiGow.house.card.rule.${usual.id}`, { case: usual.case }) : text}
        </p>
      ))}
      <h3>{t('paiGow.house.card.twoPair')}</h3>
      <TwoPairTable way={way} />
      <h3>{t('paiGow.house.way.quads')}</h3>
      <QuadsTable way={way} />
      <CellLegend way={way} />
    </>
  );
}
