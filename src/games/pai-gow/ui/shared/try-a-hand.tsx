import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say, t } from '../../../../i18n';
import { Glossed } from '../../../../ui/glossed';
import { ActionButton } from '../../../../ui/controls';
import { byRank, formatCard, HAND_SIZE, type Card } from '../../rules/cards';
import { explain, nameRule } from '../../rules/explain';
import { setHand, type HouseWay } from '../../rules/house-way';
import { isFoul, type Wheel } from '../../rules/ranking';
import { CardInput, readCards } from './card-input';
import { SettingFigure } from './setting-figure';
import '../../words/en/checker';

/** A teacher goes to the table and back for each hand, and must not have to hide the answer every time. */
let keepHidden = false;

interface TryAHandProps {
  readonly way: HouseWay;
  readonly wheel: Wheel;
  /** Puts the hand on the table. It is given the hand as a link writes it. */
  readonly onTable?: ((hand: string) => void) | undefined;
  /** Goes under a hand that has been set. */
  readonly after?: (cards: readonly Card[]) => VNode;
}

/** Lets someone pick or type seven cards, and shows how a house way sets them. */
export function TryAHand({ way, wheel, onTable, after }: TryAHandProps): VNode {
  const [text, setText] = useState('');
  const [hidden, setHidden] = useState(keepHidden && onTable !== undefined);
  const { cards, fault } = readCards(text);
  const setting = cards.length === HAND_SIZE && !fault ? setHand(cards, way, wheel) : null;
  return (
    <div class="try-a-hand">
      <CardInput name="hand" label={t('paiGow.screens.try.type')} text={text} fault={fault} change={setText} />
      {onTable && (
        <div class="buttons">
          <ActionButton
            id="on-table"
            look="primary"
            disabled={!setting}
            onClick={() => onTable(byRank(cards).map(formatCard).join('-'))}
          >
            {t('paiGow.onTable.put')}
          </ActionButton>
          <ActionButton id="hide-answer" onClick={() => setHidden((keepHidden = !hidden))}>
            {t(hidden ? 'paiGow.onTable.show' : 'paiGow.onTable.hide')}
          </ActionButton>
        </div>
      )}
      <div role="status" data-tried>
        {setting
          ? !hidden && (
              <SettingFigure
                kind={isFoul(setting.high, setting.low, wheel) ? 'did' : 'due'}
                caption={say(nameRule(setting, way))}
                setting={setting}
                wheel={wheel}
              >
                <Glossed text={say(explain(cards, way, wheel))} />
              </SettingFigure>
            )
          : !fault && <p class="quiet">{t('paiGow.screens.try.more', { count: HAND_SIZE - cards.length })}</p>}
      </div>
      {setting && after?.(cards)}
    </div>
  );
}
