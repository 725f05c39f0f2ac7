import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../i18n';
import { ActionButton } from '../../../../ui/controls';
import { IconButton } from '../../../../ui/icon';
import { formatCard, HAND_SIZE } from '../../rules/cards';
import { MAX_EXAMPLES } from '../../rules/way-rules';
import { checkExample } from '../../rules/worked-examples';
import { CardInput, readCards } from '../shared/card-input';
import { changeField } from './bind-fields';
import { ExampleLow } from './example-low';
import { SmallSetting } from './rule-facts';
import type { WayProps } from './way-props';

function NewExample(props: WayProps): VNode {
  const [text, setText] = useState('');
  const { cards, fault } = readCards(text);
  const next = (): void => {
    setText('');
    // On a tablet, moving the focus would bring up the keyboard over the cards.
    document.querySelector('[name=example-cards]')?.scrollIntoView({ block: 'center' });
  };
  return (
    <div class="try-a-hand">
      <CardInput name="example-cards" label={t('paiGow.screens.try.type')} text={text} fault={fault} change={setText} />
      {!fault &&
        (cards.length === HAND_SIZE ? (
          <ExampleLow {...props} cards={cards} onKept={next} />
        ) : (
          <p class="quiet">{t('paiGow.screens.try.more', { count: HAND_SIZE - cards.length })}</p>
        ))}
    </div>
  );
}

/** The hands from the house's sheet, each checked against the rules as they are now. */
export function ExamplesForm(props: WayProps): VNode {
  const { list, wheel, change, open } = props;
  const [adding, setAdding] = useState(false);
  const checked = list.examples.map((example) => checkExample(example, { way: list, wheel }));
  const failing = checked.filter(({ agrees }) => !agrees).length;
  return (
    <>
      <h3>{t('paiGow.editor.examples.title')}</h3>
      <p class="quiet">{t('paiGow.editor.examples.about')}</p>
      {checked.length > 0 && (
        <ul class="example-list">
          {checked.map(({ example, sheet, decided, agrees }, at) => (
            <li key={at} data-example={agrees ? 'passes' : 'fails'}>
              <SmallSetting setting={sheet} wheel={wheel} />
              <p class={agrees ? 'agrees' : 'fault'}>
                {agrees
                  ? t('paiGow.editor.examples.passes')
                  : t('paiGow.editor.examples.fails', { low: decided.low.map(formatCard) })}
              </p>
              {!agrees && (
                <ActionButton
                  id="open-rule"
                  onClick={() => open({ cards: [...sheet.high, ...sheet.low], low: example.low })}
                >
                  {t('paiGow.editor.openRule')}
                </ActionButton>
              )}
              <IconButton
                icon="close"
                label={t('paiGow.editor.examples.remove', { cards: example.cards.split(' ') })}
                onClick={() => changeField(change, 'examples')((old) => old.toSpliced(at, 1))}
              />
            </li>
          ))}
        </ul>
      )}
      {checked.length > 0 && (
        <p class={`verdict ${failing > 0 ? 'foul' : 'sound'}`} role="status" data-examples={failing}>
          {t('paiGow.editor.examples.total', { passing: checked.length - failing, all: checked.length })}
        </p>
      )}
      {checked.length >= MAX_EXAMPLES ? (
        <p class="caution">{t('paiGow.editor.limit.examples', { most: MAX_EXAMPLES })}</p>
      ) : (
        <>
          {adding && <NewExample {...props} />}
          <div class="buttons">
            <ActionButton id="add-example" onClick={() => setAdding(!adding)}>
              {t(adding ? 'paiGow.editor.examples.stop' : 'paiGow.editor.examples.add')}
            </ActionButton>
          </div>
        </>
      )}
    </>
  );
}
