import { Fragment, type VNode } from 'preact';
import { t } from '../../../../i18n';
import { Paragraph } from '../../../../ui/glossed';
import type { House } from '../../procedure/house';
import { shiftArticles } from './learning/articles';
import '../../shift/words/en/course';
import './learning/figure.css';

/** The rule book's articles on the shift, as a page of the Rules sheet. */
export function RulesPage({ house }: { house: House }): VNode {
  return (
    <>
      <Paragraph text={t('paiGow.screens.shift.graded')} />
      {shiftArticles(house).map(({ id, title, text, picture, ours }) => (
        <Fragment key={id}>
          <h3>{title}</h3>
          <Paragraph text={text} />
          {picture}
          {ours && <p class="quiet">{t('paiGow.screens.shift.ours', { part: ours })}</p>}
        </Fragment>
      ))}
    </>
  );
}
