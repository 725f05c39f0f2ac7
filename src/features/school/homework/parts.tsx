import type { VNode } from 'preact';
import { localDay, type Day } from '../../../formats/day';
import type { GameUi } from '../../../game-api/game-ui';
import { t } from '../../../i18n';
import type { GroupName } from '../../../school/api/session';
import type { GroupHomework, Tally } from '../../../school/homework/routes';
import { Checkbox, toggled } from '../../../ui/controls';
import { Loading } from '../../../ui/error-page';
import { RadioGroup } from '../../../ui/fields';
import { explainTaskError } from '../../supervisor/shared/use-task';
import { SchoolFrame } from '../shell/school-frame';

export interface GroupPageProps {
  readonly group: GroupName;
  readonly games: readonly GameUi[];
  /** False for an auditor. */
  readonly editable: boolean;
}

/** A due day ends at midnight where the supervisor is. */
export function timeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Stands in for a page that has not loaded. */
export function Unready({ loaded, title }: { loaded: { status: string; error?: unknown }; title?: string }): VNode {
  const failed = loaded.status === 'failed';
  return (
    <SchoolFrame tab="homework" title={title} failure={failed ? explainTaskError(loaded.error) : null}>
      {!failed && <Loading />}
    </SchoolFrame>
  );
}

interface DayFieldProps {
  readonly name: string;
  readonly label: string;
  readonly value: Day;
  readonly onChange: (day: Day) => void;
}

export function DayField({ name, label, value, onChange }: DayFieldProps): VNode {
  return (
    <label class="field">
      <b>{label}</b>
      <input
        type="date"
        name={name}
        min={localDay(Date.now())}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface AudienceProps {
  readonly people: GroupHomework['people'];
  /** Undefined means the whole group. */
  readonly chosen: string[] | undefined;
  readonly onChange: (chosen: string[] | undefined) => void;
}

export function Audience({ people, chosen, onChange }: AudienceProps): VNode {
  return (
    <div class="stack">
      <RadioGroup<'all' | 'some'>
        name="for"
        label={t('setHomework.for')}
        value={chosen ? 'some' : 'all'}
        values={people.length > 0 ? (['all', 'some'] as const) : (['all'] as const)}
        words={(value) => t(`setHomework.audience.${value}`)}
        note={chosen ? undefined : t('setHomework.joinLater')}
        onChange={(value) => onChange(value === 'some' ? [] : undefined)}
      />
      {chosen && (
        <div class="ticks homework-people">
          {people.map(({ id, name, badge }) => (
            <Checkbox
              key={id}
              name={`person-${id}`}
              checked={chosen.includes(id)}
              onChange={(on) => onChange(toggled(chosen, id, on))}
            >
              {name} <small class="quiet">{badge}</small>
            </Checkbox>
          ))}
        </div>
      )}
    </div>
  );
}

export function TallyLine({ tally: { done, begun, notBegun, late } }: { tally: Tally }): VNode {
  const all = done + begun + notBegun;
  const parts = [
    t('setHomework.done', { have: done, need: all }),
    begun > 0 && t('setHomework.begun', { number: begun }),
  ];
  return (
    <div class="homework-tally" data-done={done}>
      <span>
        {all === 0 ? t('setHomework.nobody') : parts.filter(Boolean).join(t('dot'))}{' '}
        {late > 0 && <span class="badge homework-late">{t('setHomework.late', { number: late })}</span>}
      </span>
      <progress class="meter" aria-hidden="true" max={Math.max(all, 1)} value={done} />
    </div>
  );
}
