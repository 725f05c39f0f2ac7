import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { localDay, type Day } from '../../../formats/day';
import { t } from '../../../i18n';
import { faultInDate, MOST_DAYS_AHEAD, type DateFault } from '../../../study/audition-date';
import { addDays } from '../../../study/days';
import '../../../ui/forms.css';
import '../words/en/plan';
import './date-form.css';

interface DateFormProps {
  readonly label: string;
  readonly day?: Day | undefined;
  readonly onSave: (day: Day) => void;
  /** Whether saving is the main thing to do on this screen. */
  readonly primary?: boolean;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

export function DateForm({ label, day = '', onSave, primary, children }: DateFormProps): VNode {
  const [text, setText] = useState(day);
  const [fault, setFault] = useState<DateFault | null>(null);
  const faultId = useId();
  const today = localDay(Date.now());
  const submit = (event: Event): void => {
    event.preventDefault();
    const found = faultInDate(text, localDay(Date.now()));
    setFault(found);
    if (!found) onSave(text);
  };
  return (
    <form class="date-form" noValidate onSubmit={submit}>
      <label class="field">
        <b>{label}</b>
        <input
          type="date"
          name="audition"
          value={text}
          min={today}
          max={addDays(today, MOST_DAYS_AHEAD)}
          aria-invalid={fault !== null}
          aria-describedby={fault ? faultId : undefined}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setFault(null);
          }}
        />
      </label>
      {fault && (
        <p class="fault" id={faultId} role="alert">
          {t(`plan.date.${fault}`, { days: MOST_DAYS_AHEAD })}
        </p>
      )}
      <div class="buttons">
        <button class={primary ? 'button primary' : 'button'} data-save-date>
          {t('plan.date.save')}
        </button>
        {children}
      </div>
    </form>
  );
}
