import type { ComponentChildren, VNode } from 'preact';
import { BLUEPRINT_LIMITS, kindsOf, MAX_QUICK_ITEMS, MAX_ROUNDS } from '../../../certify/exam/exam';
import { withCount } from '../../../certify/exam/short-exam';
import { ruleOf } from '../../../certify/grading/grade-exam';
import type { Blueprint } from '../../../engine/exam';
import { SEVERITIES } from '../../../engine/mark';
import { t, tDynamic } from '../../../i18n';
import { markName } from '../../../play/mark-words';
import { ActionButton, Checkbox, toggled } from '../../../ui/controls';
import { NumberField } from '../../../ui/fields';
import { FoldedSection } from '../../../ui/folded-section';
import type { ExaminedGame } from '../shared/supervisor-data';
import { coverageOf, topicName } from './describe-exam';
import { ShiftFields } from './shift-fields';

function rangeFault(value: number, min: number, max: number): string | false {
  return !(Number.isInteger(value) && value >= min && value <= max) && t('supervisor.exam.range', { min, max });
}

interface BlueprintFieldsProps {
  readonly game: ExaminedGame;
  readonly house: unknown;
  readonly blueprint: Blueprint;
  readonly onChange: (blueprint: Blueprint) => void;
}

export function BlueprintFields({ game, house, blueprint, onChange }: BlueprintFieldsProps): VNode {
  const { roundUi, definition } = game;
  const { incidents, topics, marks, shift } = definition.examiner;
  const { passMark, minutes, validMonths } = blueprint;
  const change = (changes: Partial<Blueprint>): void => onChange({ ...blueprint, ...changes });
  const canBeEarned = (id: string): boolean => blueprint.shift !== undefined || !shift?.marks.includes(id);
  const offered = Object.keys(marks).filter((id) => canBeEarned(id) || blueprint.failOn.includes(id));
  const marksOf = (severity: string): string[] => offered.filter((id) => marks[id]?.severity === severity);

  const kinds = kindsOf(blueprint, definition);

  type List = 'incidents' | 'topics' | 'failOn';
  const ticks = (list: List, ids: readonly string[], nameOf: (id: string) => string): VNode => (
    <div class="ticks">
      {ids.map((id) => (
        <Checkbox
          key={id}
          name={`${list}-${id}`}
          checked={blueprint[list].includes(id)}
          onChange={(on) => change({ [list]: toggled(blueprint[list], id, on) })}
        >
          {nameOf(id)}
        </Checkbox>
      ))}
    </div>
  );
  const fold = (list: List, children: ComponentChildren, shortcut?: VNode): VNode => (
    <details class="fold" data-list={list}>
      <summary>
        {t('supervisor.exam.chosen', { title: t(`supervisor.exam.${list}`), count: blueprint[list].length })}
      </summary>
      <div class="buttons">
        {shortcut}
        <ActionButton id="clear" onClick={() => change({ [list]: [] })}>
          {t('supervisor.exam.clear')}
        </ActionButton>
      </div>
      {children}
    </details>
  );

  return (
    <>
      <FoldedSection
        id="counts"
        title={t('supervisor.exam.counts')}
        about={coverageOf({ blueprint }, definition).join(t('dot'))}
      >
        <div class="fields narrow">
          {kinds.map(({ id, quick }) => (
            <NumberField
              key={id}
              name={`counts.${id}`}
              label={tDynamic(`${roundUi.procedure.words}.exam.kind.${id}`)}
              value={blueprint.counts[id] ?? 0}
              error={rangeFault(blueprint.counts[id] ?? 0, 0, quick ? MAX_QUICK_ITEMS : MAX_ROUNDS)}
              onChange={(count) => onChange(withCount(blueprint, id, count, definition))}
            />
          ))}
        </div>
        {fold(
          'incidents',
          ticks('incidents', incidents, (id) => tDynamic(`${roundUi.procedure.words}.exam.incident.${id}`)),
        )}
        {fold(
          'topics',
          ticks('topics', topics, (id) => topicName(game, id)),
        )}
        <ShiftFields {...{ definition, house, blueprint, onChange }} />
      </FoldedSection>
      <FoldedSection
        id="terms"
        title={t('supervisor.exam.terms')}
        about={t('supervisor.exam.termsLine', { passMark, minutes, months: validMonths })}
      >
        <p class="quiet">{t(`exam.gradedBy.${ruleOf(blueprint)}`, { passMark })}</p>
        <div class="fields narrow">
          {(['passMark', 'minutes', 'validMonths'] as const).map((name) => (
            <NumberField
              key={name}
              name={name}
              label={t(`supervisor.exam.${name}`)}
              value={blueprint[name]}
              error={rangeFault(blueprint[name], 1, BLUEPRINT_LIMITS[name])}
              onChange={(value) => change({ [name]: value })}
            />
          ))}
        </div>
        {fold(
          'failOn',
          SEVERITIES.toReversed().map((severity) => (
            <fieldset key={severity} class="field">
              <legend>{t(`severity.${severity}`)}</legend>
              {ticks('failOn', marksOf(severity), (id) => markName(roundUi.procedure.words, id))}
            </fieldset>
          )),
          <ActionButton
            id="critical"
            onClick={() => change({ failOn: [...new Set([...blueprint.failOn, ...marksOf('critical')])] })}
          >
            {t('supervisor.exam.critical')}
          </ActionButton>,
        )}
      </FoldedSection>
    </>
  );
}
