import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { say, t } from '../../../../i18n';
import { ActionButton } from '../../../../ui/controls';
import { Select } from '../../../../ui/fields';
import { Sheet } from '../../../../ui/sheet';
import type { Card } from '../../rules/cards';
import { hasRoom, indexesOf, isCatchAll, placeAfterMove, withCell, withRuleChanged } from '../../rules/edit-way';
import { cellFor } from '../../rules/explain';
import { ourRulePhrase, playPhrase, ruleTitle } from '../../rules/rule-phrases';
import { shapeOf } from '../../rules/shape';
import { isMadePlay, playsOf, type Rule } from '../../rules/way-rules';
import { CellChoice, squareName } from './charts-form';
import { ConditionsForm } from './conditions-form';
import { HandInQuestion } from './hand-in-question';
import { MoveButtons } from './move-buttons';
import { PreferencesForm } from './preferences-form';
import { CopyRule, OwnWords } from './rule-extras';
import { RuleFacts } from './rule-facts';
import type { OpenRule } from './use-open-rule';
import type { WayProps } from './way-props';

/** The square of the chart, or the choice of straight or flush, that the rule leaves this hand to. */
function LeftTo(props: WayProps & { rule: Rule; cards: readonly Card[] }): VNode | null {
  const { list, rule, cards, change } = props;
  if (rule.play === 'made') {
    return (
      <details class="left-to" open={list.prefer.length > 0}>
        <summary>{t('paiGow.wayRule.preferTitle')}</summary>
        <PreferencesForm {...props} />
      </details>
    );
  }
  if (rule.play !== 'chart' && !rule.when.some(({ type }) => type === 'chart')) return null;
  const { cell, ranks } = cellFor(shapeOf(cards), list);
  return (
    <CellChoice
      name="square"
      label={t('paiGow.editor.sheet.square', { name: squareName(ranks) })}
      value={cell}
      onChange={(now) => change((old) => withCell(old, ranks, now))}
    />
  );
}

/** One rule, to change. Each change is made at once, so that its hands are counted and the examples are checked. */
export function RuleSheet({ opened, ...props }: WayProps & { opened: OpenRule }): VNode {
  const { list, change } = props;
  const { index, hand } = opened;
  const rule = list.rules[index] as Rule;
  const { shape } = rule;
  const cancelled = useRef(false);
  const catchAll = isCatchAll(list, index);
  const blank = opened.blanks.includes(rule);
  const siblings = indexesOf(list, shape);
  const set = (now: Rule): void => change((old) => withRuleChanged(old, index, now));
  return (
    <Sheet
      title={blank ? t('paiGow.editor.sheet.newRule') : say(ruleTitle(list, index))}
      onClose={() => opened.close(cancelled.current)}
    >
      <p class="rule-reads" data-reads>
        {blank ? t('paiGow.editor.sheet.blank') : say(ourRulePhrase(list, index))}
      </p>
      <div key={opened.turn} class="tab-page rule-sheet">
        {opened.notice && (
          <p class="notice" role="status">
            {t(`paiGow.editor.sheet.${opened.notice}`)}
          </p>
        )}
        {hand && <HandInQuestion {...props} {...hand} />}
        {hand && <LeftTo {...props} rule={rule} cards={hand.cards} />}
        <h3>{t('paiGow.editor.sheet.when')}</h3>
        {catchAll ? (
          <p class="quiet">{t('paiGow.editor.sheet.catchAll')}</p>
        ) : (
          <ConditionsForm rule={rule} onChange={(when) => set({ ...rule, when })} />
        )}
        <div class="then">
          <Select
            name="play"
            label={t('paiGow.editor.sheet.then')}
            value={rule.play}
            values={playsOf(shape).filter((play) => !catchAll || !isMadePlay(play))}
            words={(play) => say(playPhrase(play))}
            onChange={(play) => set({ ...rule, play })}
          />
        </div>
        {rule.play === 'made' && <p class="quiet">{t('paiGow.editor.sheet.made')}</p>}
        {!blank && <RuleFacts {...props} index={index} />}
        <h3>{t('paiGow.editor.sheet.order')}</h3>
        <p class="quiet">
          {t('paiGow.wayRule.inPlace', { shape, number: siblings.indexOf(index) + 1, of: siblings.length })}
        </p>
        <div class="buttons">
          <MoveButtons placeAfter={(step) => placeAfterMove(list, index, step)} onMove={opened.move} />
          <ActionButton id="add-above" disabled={!hasRoom(list)} onClick={opened.addAbove}>
            {t('paiGow.editor.sheet.addAbove')}
          </ActionButton>
        </div>
        <CopyRule list={list} rule={rule} onCopy={opened.copy} />
        <OwnWords rule={rule} onChange={set} />
      </div>
      <form method="dialog" class="buttons rule-end">
        <button class="button" data-do="cancel" onClick={() => (cancelled.current = true)}>
          {t('cancel')}
        </button>
        <button class="button primary" data-do="done">
          {t('paiGow.editor.sheet.done')}
        </button>
      </form>
    </Sheet>
  );
}
