import type { VNode } from 'preact';
import { withShiftParts } from '../../../certify/exam/exam';
import type { Blueprint } from '../../../engine/exam';
import type { GameDefinition } from '../../../engine/game-definition';
import { EXAM_SHIFT_MINUTES, type ShiftParts } from '../../../engine/shift-exam';
import { t, tDynamic } from '../../../i18n';
import { ActionButton, Checkbox, toggled } from '../../../ui/controls';

const NONE: ShiftParts = { episodes: [], whole: false };

interface ShiftFieldsProps {
  readonly definition: GameDefinition;
  readonly house: unknown;
  readonly blueprint: Blueprint;
  readonly onChange: (blueprint: Blueprint) => void;
}

/** What an exam includes of a shift, folded away. Only some games have a shift, and only competence can grade one. */
export function ShiftFields({ definition, house, blueprint, onChange }: ShiftFieldsProps): VNode | null {
  const { examiner, words } = definition;
  if (!examiner.shift || !blueprint.grading) return null;
  const { criterionOf } = examiner.shift;
  const parts = blueprint.shift ?? NONE;
  const episodes = Object.keys(examiner.shift.episodes).filter(
    (id) => examiner.rubric.criteria[criterionOf(id)]?.usedIn?.(house) ?? true,
  );
  // One that was ticked under another house stays in view, so that it can be cleared.
  const offered = [...episodes, ...parts.episodes.filter((id) => !episodes.includes(id))];
  const change = (changes: Partial<ShiftParts>): void =>
    onChange(withShiftParts(blueprint, { ...parts, ...changes }, definition));
  return (
    <details class="fold" data-list="shift">
      <summary>
        {t('supervisor.exam.chosen', {
          title: t('supervisor.exam.shift.title'),
          count: parts.episodes.length + Number(parts.whole),
        })}
      </summary>
      <p class="quiet">{t('supervisor.exam.shift.about')}</p>
      <div class="buttons">
        <ActionButton id="every-episode" onClick={() => change({ episodes })}>
          {t('supervisor.exam.shift.every')}
        </ActionButton>
        <ActionButton id="clear" onClick={() => change(NONE)}>
          {t('supervisor.exam.clear')}
        </ActionButton>
      </div>
      <div class="ticks">
        {offered.map((id) => (
          <Checkbox
            key={id}
            name={`episodes-${id}`}
            checked={parts.episodes.includes(id)}
            onChange={(on) => change({ episodes: toggled(parts.episodes, id, on) })}
          >
            {tDynamic(`${words}.exam.criterion.${criterionOf(id)}`)}
          </Checkbox>
        ))}
      </div>
      <Checkbox name="whole-shift" checked={parts.whole} onChange={(whole) => change({ whole })}>
        {t('supervisor.exam.shift.whole', { minutes: EXAM_SHIFT_MINUTES })}
      </Checkbox>
    </details>
  );
}
