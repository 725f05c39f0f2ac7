import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say, t } from '../../../../i18n';
import { Confirm } from '../../../../ui/confirm';
import { ActionButton, Checkbox } from '../../../../ui/controls';
import { Icon } from '../../../../ui/icon';
import { clausesFor, hasClause, PLAIN_WAY, sameRule, withClause } from '../../rules/common-clauses';
import {
  hasRoom,
  indexesOf,
  isCatchAll,
  placeAfterMove,
  placeForRule,
  swapped,
  twinOf,
  withoutRule,
  withTwinAlike,
} from '../../rules/edit-way';
import { ourRulePhrase, rulePhrase } from '../../rules/rule-phrases';
import { SHAPE_NAMES, type ShapeName } from '../../rules/shape-names';
import { MAX_RULES, type Rule, type RuleList } from '../../rules/way-rules';
import { MoveButtons } from './move-buttons';
import { RuleFacts, troubleWith } from './rule-facts';
import type { WayProps } from './way-props';

function haveSameRules(shape: ShapeName, a: RuleList, b: RuleList): boolean {
  const ofShape = ({ rules }: RuleList): Rule[] => rules.filter((rule) => rule.shape === shape);
  const [ours, theirs] = [ofShape(a), ofShape(b)];
  return ours.length === theirs.length && ours.every((rule, at) => sameRule(rule, theirs[at] as Rule));
}

function RuleRow(props: WayProps & { index: number }): VNode {
  const { list, index, change, open } = props;
  const { name, words } = list.rules[index] as Rule;
  const [removing, setRemoving] = useState(false);
  return (
    <li data-rule>
      <p>
        {name && <b>{name}</b>}
        {say(rulePhrase(list, index))}
        {words && (
          <small class="quiet">{t('paiGow.editor.rule.ours', { ours: say(ourRulePhrase(list, index)) })}</small>
        )}
      </p>
      <RuleFacts {...props} />
      <div class="buttons">
        <ActionButton id="change" onClick={() => open({ index })}>
          {t('paiGow.editor.rule.change')}
        </ActionButton>
        <MoveButtons
          placeAfter={(step) => placeAfterMove(list, index, step)}
          onMove={(place) => change((old) => ({ ...old, rules: swapped(old.rules, index, place) }))}
        />
        {!isCatchAll(list, index) && (
          <ActionButton id="remove" onClick={() => setRemoving(true)}>
            {t('paiGow.editor.remove')}
          </ActionButton>
        )}
      </div>
      {removing && (
        <Confirm
          title={t('paiGow.editor.rule.removeTitle')}
          warning={say(rulePhrase(list, index))}
          action={t('paiGow.editor.remove')}
          onConfirm={() => change((old) => withoutRule(old, index))}
          onClose={() => setRemoving(false)}
        />
      )}
    </li>
  );
}

function ShapeRules(props: WayProps & { shape: ShapeName }): VNode {
  const { list, shape, audit, change, open } = props;
  // Painting a chart draws the page again at every square, so the rules of a closed shape are left out.
  const [shown, setShown] = useState(false);
  const indexes = indexesOf(list, shape);
  const troubles = indexes.map((index) => troubleWith(audit, index));
  const [clauses, twin] = [clausesFor(shape), twinOf(shape)];
  const usual = haveSameRules(shape, list, PLAIN_WAY);
  const twinDiffers = twin !== undefined && !haveSameRules(twin, list, withTwinAlike(list, shape));
  return (
    <details class="shape-rules" data-shape={shape} onToggle={({ currentTarget }) => setShown(currentTarget.open)}>
      <summary>
        <Icon name="next" />
        <b>{t(`paiGow.wayRule.shape.${shape}`)}</b>
        {troubles.includes('fouls') ? (
          <span class="badge critical">{t('paiGow.screens.foul')}</span>
        ) : (
          (twinDiffers || troubles.some(Boolean)) && <span class="badge major">{t('paiGow.editor.shape.look')}</span>
        )}
        <span class={usual ? 'quiet' : 'own'}>
          {t(usual ? 'paiGow.editor.shape.usual' : 'paiGow.editor.shape.rules', {
            count: indexes.length,
          })}
        </span>
      </summary>
      {clauses.length > 0 && (
        <fieldset class="field clauses">
          <legend>{t('paiGow.editor.shape.clauses')}</legend>
          {clauses.map((name) => (
            <Checkbox
              key={name}
              name={name}
              checked={hasClause(list, name)}
              onChange={(on) => change((old) => withClause(old, name, on))}
            >
              {t(`paiGow.editor.clause.${name}`)}
            </Checkbox>
          ))}
        </fieldset>
      )}
      {twinDiffers && (
        <div class="buttons twin">
          <p class="caution">{t('paiGow.editor.shape.twin', { shape: twin })}</p>
          <ActionButton id="same-for-twin" onClick={() => change((old) => withTwinAlike(old, shape))}>
            {t('paiGow.editor.shape.sameForTwin')}
          </ActionButton>
        </div>
      )}
      <ol class="rule-list">{shown && indexes.map((index) => <RuleRow key={index} {...props} index={index} />)}</ol>
      <div class="buttons">
        <ActionButton
          id="add-rule"
          look="primary"
          disabled={!hasRoom(list)}
          onClick={() => open({ index: placeForRule(list, shape), fresh: true })}
        >
          {t('paiGow.editor.shape.add')}
        </ActionButton>
      </div>
      {!hasRoom(list, 2) && (
        <p class="caution">{t('paiGow.editor.limit.rules', { used: list.rules.length, most: MAX_RULES })}</p>
      )}
    </details>
  );
}

export function RulesForm(props: WayProps): VNode {
  return (
    <div>
      {SHAPE_NAMES.map((shape) => (
        <ShapeRules key={shape} {...props} shape={shape} />
      ))}
    </div>
  );
}
