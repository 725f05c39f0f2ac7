import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../../i18n';
import { arrange, categoryOf, highStrength, isFoul, type Wheel } from '../../rules/ranking';
import type { Setting } from '../../rules/hand-setting';
import { Cards } from './cards';
import './mark-detail.css';

interface SettingFigureProps {
  /** `due` is drawn as the right answer. */
  readonly kind: string;
  readonly caption: string;
  readonly setting: Setting;
  readonly wheel: Wheel;
  /** Goes under the cards. */
  readonly children?: ComponentChildren;
}

/** Seven cards as High and Low. A hand that is split four and three is foul, and has no category. */
export function SettingFigure({ kind, caption, setting: { high, low }, wheel, children }: SettingFigureProps): VNode {
  const whole = low.length === 2;
  const category = whole ? t('dot') + t(`paiGow.category.${categoryOf(highStrength(high, wheel))}`) : '';
  return (
    <figure class={`setting ${kind}${children ? ' explained' : ''}`} data-setting={kind}>
      <figcaption>
        {caption}
        {(!whole || isFoul(high, low, wheel)) && t('dot') + t('paiGow.screens.foul')}
      </figcaption>
      <Cards cards={arrange(high, wheel)} />
      <Cards cards={arrange(low, wheel)} />
      <small>{t('paiGow.screens.high') + category}</small>
      <small>{t('paiGow.screens.low')}</small>
      {children && <p>{children}</p>}
    </figure>
  );
}
