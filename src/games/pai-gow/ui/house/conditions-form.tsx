import type { VNode } from 'preact';
import { say, t } from '../../../../i18n';
import { ActionButton } from '../../../../ui/controls';
import { Select } from '../../../../ui/fields';
import { IconButton } from '../../../../ui/icon';
import { ACE, rankIndex, RANKS } from '../../rules/cards';
import { conditionPhrase } from '../../rules/rule-phrases';
import { groupsIn, type ShapeName } from '../../rules/shape-names';
import {
  HOLDINGS,
  MAX_CONDITIONS,
  partsOf,
  playsOf,
  rankIs,
  suitsShape,
  type Condition,
  type Play,
  type Rule,
} from '../../rules/way-rules';
import { LowSelect } from './low-select';

const GAPS = RANKS.slice(1).map((rank) => rank - 2);

/** One condition of each kind that suits the rule's shape. */
function newConditions({ shape, play }: Rule): Condition[] {
  const other = playsOf(shape).find((each) => each !== 'made') ?? play;
  const conditions: Condition[] = [
    ...partsOf(shape).map((part) => rankIs(part, 2, ACE)),
    { type: 'gap', from: 1, to: ACE - 2 },
    { type: 'joker', held: true },
    { type: 'holds', what: 'made', held: true },
    { type: 'chart', keeps: true },
    { type: 'low', of: play, reaches: true, cards: 'A2' },
    { type: 'compare', of: play === 'made' ? other : play, beats: true, other: 'made' },
  ];
  return conditions.filter((condition) => suitsShape(condition, shape));
}

function subjectOf(condition: Condition, shape: ShapeName): string {
  const [of = '', other = ''] = condition.type === 'rank' ? [condition.of] : groupsIn(shape);
  return t(`paiGow.editor.condition.${condition.type}`, { of, other });
}

interface ConditionProps {
  readonly condition: Condition;
  readonly shape: ShapeName;
  readonly onChange: (condition: Condition) => void;
}

function ConditionFields({ condition, shape, onChange }: ConditionProps): VNode {
  const either = (
    name: 'joker' | 'holds' | 'chart' | 'reaches' | 'beats',
    value: boolean,
    set: (value: boolean) => Condition,
  ): VNode => (
    <Select
      name={name}
      label={t(`paiGow.editor.field.${name}.label`)}
      value={value}
      values={[true, false]}
      words={(yes) => t(`paiGow.editor.field.${name}.${yes}`)}
      onChange={(yes) => onChange(set(yes))}
    />
  );
  const choice = (name: 'of' | 'other', value: Play, set: (play: Play) => Condition): VNode => (
    <div class="wide">
      <Select
        name={name}
        label={t(`paiGow.editor.field.${name}`)}
        value={value}
        values={playsOf(shape)}
        words={(play) => t(`paiGow.wayRule.choice.${play}`)}
        onChange={(play) => onChange(set(play))}
      />
    </div>
  );
  switch (condition.type) {
    case 'rank':
    case 'gap': {
      const { from, to } = condition;
      const options = condition.type === 'rank' ? { values: RANKS, words: rankIndex } : { values: GAPS, words: String };
      return (
        <>
          <Select
            {...options}
            name="from"
            label={t('paiGow.editor.field.from')}
            value={from}
            onChange={(least: number) => onChange({ ...condition, from: least, to: Math.max(least, to) })}
          />
          <Select
            {...options}
            name="to"
            label={t('paiGow.editor.field.to')}
            value={to}
            onChange={(most: number) => onChange({ ...condition, from: Math.min(from, most), to: most })}
          />
        </>
      );
    }
    case 'joker':
      return either('joker', condition.held, (held) => ({ ...condition, held }));
    case 'holds':
      return (
        <>
          {either('holds', condition.held, (held) => ({ ...condition, held }))}
          <Select
            name="what"
            label={t('paiGow.editor.field.what')}
            value={condition.what}
            values={HOLDINGS}
            words={(what) => t(`paiGow.wayRule.holding.${what}`)}
            onChange={(what) => onChange({ ...condition, what })}
          />
        </>
      );
    case 'chart':
      return either('chart', condition.keeps, (keeps) => ({ ...condition, keeps }));
    case 'low':
      return (
        <>
          {choice('of', condition.of, (of) => ({ ...condition, of }))}
          {either('reaches', condition.reaches, (reaches) => ({ ...condition, reaches }))}
          <LowSelect
            name="cards"
            label={t('paiGow.editor.field.cards')}
            value={condition.cards}
            onChange={(cards) => onChange({ ...condition, cards })}
          />
        </>
      );
    case 'compare':
      return (
        <>
          {choice('of', condition.of, (of) => ({ ...condition, of }))}
          {either('beats', condition.beats, (beats) => ({ ...condition, beats }))}
          {choice('other', condition.other, (other) => ({ ...condition, other }))}
        </>
      );
  }
}

export function ConditionsForm({ rule, onChange }: { rule: Rule; onChange: (when: Condition[]) => void }): VNode {
  const { shape, when } = rule;
  return (
    <>
      <p class="quiet">{t('paiGow.editor.sheet.whenAbout')}</p>
      {when.map((condition, at) => (
        <div key={at} class="condition" role="group" aria-label={subjectOf(condition, shape)} data-condition={at}>
          <b>{subjectOf(condition, shape)}</b>
          <IconButton
            icon="close"
            label={t('paiGow.editor.sheet.removeCondition', { condition: say(conditionPhrase(condition, rule)) })}
            onClick={() => onChange(when.toSpliced(at, 1))}
          />
          <div class="controls">
            <ConditionFields
              condition={condition}
              shape={shape}
              onChange={(now) => onChange(when.toSpliced(at, 1, now))}
            />
          </div>
        </div>
      ))}
      {when.length >= MAX_CONDITIONS ? (
        <p class="caution">{t('paiGow.editor.limit.conditions', { most: MAX_CONDITIONS })}</p>
      ) : (
        <div class="buttons adders" role="group" aria-label={t('paiGow.editor.sheet.addCondition')}>
          {newConditions(rule).map((condition) => {
            const id = `add-${condition.type === 'rank' ? condition.of : condition.type}`;
            return (
              <ActionButton key={id} id={id} onClick={() => onChange([...when, condition])}>
                {t('paiGow.editor.add', { what: subjectOf(condition, shape) })}
              </ActionButton>
            );
          })}
        </div>
      )}
    </>
  );
}
