import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { sameJson } from '../../../../formats/same-json';
import { say, t } from '../../../../i18n';
import { ActionButton } from '../../../../ui/controls';
import { formatCard } from '../../rules/cards';
import type { SettingRules } from '../../rules/compare-house-ways';
import { explain } from '../../rules/explain';
import { setHand } from '../../rules/house-way';
import { ruleTitle } from '../../rules/rule-phrases';
import { SettingFigure } from '../shared/setting-figure';
import { useWorker } from '../worker/use-worker';
import { bareRules } from './bare-rules';
import type { WayProps } from './way-props';

/** The hands are those of the rules as they were `dealtFor`, so mending a rule does not lose the place. */
function Questions({ list, wheel, open, dealtFor }: WayProps & { dealtFor: SettingRules }): VNode {
  const hands = useWorker({ type: 'edges', of: dealtFor });
  const [at, setAt] = useState(0);
  const [agreed, setAgreed] = useState<readonly boolean[]>([]);
  const question = useRef<HTMLDivElement>(null);
  useEffect(() => void question.current?.scrollIntoView({ block: 'nearest' }), [hands]);
  if (typeof hands === 'string') return <p role="status">{t(`paiGow.house.${hands}`)}</p>;
  const hand = hands[at];
  if (!hand) {
    const yes = agreed.filter(Boolean).length;
    return (
      <p class={`verdict ${yes === hands.length ? 'sound' : 'improvable'}`} role="status" data-edges-done>
        {t('paiGow.editor.edges.done', { yes, all: hands.length })}
      </p>
    );
  }
  const answer = (yes: boolean): void => {
    setAgreed([...agreed.slice(0, at), yes]);
    setAt(at + 1);
  };
  const { cards, change } = hand;
  const decided = setHand(cards, list, wheel);
  const brought = cards.filter((card) => !hands[at - 1]?.cards.includes(card)).map(formatCard);
  return (
    <div ref={question} class="edge-check" data-edge-hand={at}>
      <progress class="meter" value={at} max={hands.length} aria-label={t('paiGow.editor.edges.title')} />
      <p role="status">
        <b>{t('paiGow.editor.edges.ask')}</b>
        <span class="quiet">{t('paiGow.editor.edges.progress', { nth: at + 1, all: hands.length })}</span>
      </p>
      <SettingFigure kind="did" caption={say(ruleTitle(list, decided.index))} setting={decided} wheel={wheel} />
      <div class="buttons">
        <ActionButton id="yes" look="primary" onClick={() => answer(true)}>
          {t('paiGow.house.answer.true')}
        </ActionButton>
        <ActionButton id="no" onClick={() => open({ cards })}>
          {t('paiGow.house.answer.false')}
        </ActionButton>
        <ActionButton id="skip" onClick={() => answer(false)}>
          {t('paiGow.editor.edges.skip')}
        </ActionButton>
        <ActionButton id="previous" disabled={at === 0} onClick={() => setAt(at - 1)}>
          {t('paiGow.editor.edges.previous')}
        </ActionButton>
      </div>
      <div class="why">
        {change && <p>{t(`paiGow.editor.edges.change.${change}`, { cards: brought })}</p>}
        <p class="quiet">{say(explain(cards, list, wheel))}</p>
      </div>
    </div>
  );
}

/** Deals the hands at the edge of each rule, and asks about each. */
export function EdgeCheck(props: WayProps): VNode {
  const now = bareRules({ way: props.list, wheel: props.wheel });
  const [deal, setDeal] = useState<{ rules: SettingRules; nth: number } | null>(null);
  return (
    <>
      <h3>{t('paiGow.editor.edges.title')}</h3>
      <p class="quiet">{t('paiGow.editor.edges.about')}</p>
      {deal && <Questions key={deal.nth} {...props} dealtFor={deal.rules} />}
      {deal && !sameJson(deal.rules, now) && <p class="quiet">{t('paiGow.editor.edges.changed')}</p>}
      <div class="buttons">
        <ActionButton id="deal-edges" onClick={() => setDeal({ rules: now, nth: (deal?.nth ?? 0) + 1 })}>
          {t(deal ? 'paiGow.editor.edges.again' : 'paiGow.editor.edges.start')}
        </ActionButton>
      </div>
    </>
  );
}
