import type { VNode } from 'preact';
import type { Advice } from '../../../../engine/game';
import { say, t } from '../../../../i18n';
import { describeBanking, describeProcedure } from '../../course/describe';
import type { House } from '../../procedure/house';
import { FortuneTable } from '../shared/fortune-table';
import { exceptionText, rulesOf, wayName } from '../shared/house-way-text';
import { CellLegend, QuadsTable, TwoPairTable } from '../shared/way-tables';

function items(sentences: readonly Advice[]): VNode[] {
  return sentences.map((sentence) => <li key={sentence.key}>{say(sentence)}</li>);
}

export function Card({ house }: { house: House }): VNode {
  const { way, wheel, fortune } = house;
  const byHand = describeProcedure(house, 'hand');
  const byMachine = describeProcedure(house, 'machine').filter(({ id }) => !byHand.some((line) => line.id === id));
  return (
    <>
      <h3>{t('paiGow.house.card.hand')}</h3>
      <ol>{items(byHand)}</ol>
      <h3>{t('paiGow.house.card.machine')}</h3>
      <ul>{items(byMachine)}</ul>
      <h3>{t('paiGow.screens.banking.title')}</h3>
      <ul>{items(describeBanking(house))}</ul>
      {fortune && (
        <div class="unbroken">
          <h3>{t('paiGow.screens.side.fortune')}</h3>
          <FortuneTable fortune={fortune} />
        </div>
      )}
      <h3>{t('paiGow.house.card.results')}</h3>
      <p>
        {t('paiGow.house.card.joker')} {t('paiGow.procedure.wheel', { case: wheel })}{' '}
        {t('paiGow.mark.wrong-result.why')}
      </p>
      <h3>{t('paiGow.screens.way.title', { name: wayName(way) })}</h3>
      <p>{t('paiGow.house.card.singles')}</p>
      {way.exceptions.length > 0 && (
        <>
          <p>{t('paiGow.screens.way.exceptionsAbout')}</p>
          <ol>
            {way.exceptions.map((exception, index) => (
              <li key={index}>
                <b>{t('paiGow.screens.ruleTitle', { name: exception.name })}</b> {exceptionText(exception)}
              </li>
            ))}
          </ol>
        </>
      )}
      {rulesOf(way).map((rule) => (
        <p key={rule}>
          <b>{t('paiGow.screens.ruleTitle', { name: t(`paiGow.ruleName.${rule}`) })}</b>{' '}
          {t(`paiGow.house.card.rule.${rule}`, { case: way.pairOverMade })}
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
