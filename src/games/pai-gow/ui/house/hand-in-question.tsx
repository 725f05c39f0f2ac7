import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say, t } from '../../../../i18n';
import { ActionButton } from '../../../../ui/controls';
import { formatCard, type Card } from '../../rules/cards';
import { setHand } from '../../rules/house-way';
import { isFoul } from '../../rules/ranking';
import { ruleTitle } from '../../rules/rule-phrases';
import { checkExample } from '../../rules/worked-examples';
import { ExampleLow } from './example-low';
import { SmallSetting } from './rule-facts';
import type { WayProps } from './way-props';

interface HandInQuestionProps extends WayProps {
  readonly cards: readonly Card[];
  /** The Low that the house's sheet gives, if it is known. */
  readonly low: string | undefined;
}

/** The hand that a rule was opened for, as the rules set it from one change to the next. */
export function HandInQuestion(props: HandInQuestionProps): VNode {
  const { list, wheel, cards } = props;
  const [low, setLow] = useState(props.low);
  const [asking, setAsking] = useState(false);
  const decided = setHand(cards, list, wheel);
  const checked = low && checkExample({ cards: cards.map(formatCard).join(' '), low }, { way: list, wheel });
  return (
    <div class="hand-in-question">
      <div class="rule-facts">
        <SmallSetting setting={decided} wheel={wheel} />
        <p role="status">
          {t('paiGow.editor.sheet.decidedBy', { title: say(ruleTitle(list, decided.index)) })}
          {isFoul(decided.high, decided.low, wheel) && <b class="fault">{t('paiGow.editor.sheet.foul')}</b>}
          {checked && (
            <b class={checked.agrees ? 'agrees' : 'fault'} data-agrees={checked.agrees}>
              {t(checked.agrees ? 'paiGow.editor.sheet.agrees' : 'paiGow.editor.sheet.differs', {
                low: low.split(' '),
              })}
            </b>
          )}
        </p>
        {!low && !asking && (
          <ActionButton id="give-low" onClick={() => setAsking(true)}>
            {t('paiGow.editor.sheet.giveLow')}
          </ActionButton>
        )}
      </div>
      {!(checked && checked.agrees) && <p class="quiet">{t('paiGow.editor.sheet.mend')}</p>}
      {!low && asking && <ExampleLow {...props} onKept={setLow} />}
    </div>
  );
}
