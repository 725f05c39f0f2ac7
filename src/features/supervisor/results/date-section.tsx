import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf, type DateDoubt } from '../../../certify/dates';
import type { Dossier } from '../../../certify/dossier';
import { FIRST_DAY, localDay, type Day } from '../../../formats/day';
import { t } from '../../../i18n';
import { formatCalendarDay } from '../../../i18n/format';
import { Section } from '../../../ui/fields';
import { Action } from '../../../ui/controls';

interface DateProps {
  readonly dossier: Dossier;
  readonly doubt: DateDoubt | undefined;
  readonly onDate: (day: Day) => void;
}

/** The day from which a result counts, with a form to correct it. */
export function DateSection({ dossier: { result, summary }, doubt, onDate }: DateProps): VNode {
  const today = localDay(Date.now());
  const likely = [summary.satOn, dayOf(result)].find((each) => each >= FIRST_DAY && each <= today);
  const [asked, setAsked] = useState(false);
  const [day, setDay] = useState(likely ?? '');
  const submit = (event: Event): void => {
    event.preventDefault();
    setAsked(false);
    onDate(day);
  };
  const facts = {
    date: formatCalendarDay(summary.satOn),
    claimed: formatCalendarDay(summary.claimedOn ?? summary.satOn),
  };
  return (
    <Section id="date" title={t(doubt ? 'records.date.check' : 'records.date.title')}>
      <p class={doubt ? 'notice' : ''} data-date-doubt={doubt}>
        {t(`records.date.${doubt ?? 'plain'}`, facts)}
      </p>
      {doubt || asked ? (
        <form class="line-form" onSubmit={submit}>
          <label class="field">
            <b>{t('records.date.label')}</b>
            <input type="date" name="sat-on" value={day} onInput={(event) => setDay(event.currentTarget.value)} />
          </label>
          <button class="button primary" data-do="submit-sat-on" disabled={!day}>
            {t(day === summary.satOn ? 'records.date.confirm' : 'records.date.save')}
          </button>
        </form>
      ) : (
        <Action id="redate" onClick={() => setAsked(true)}>
          {t('records.date.correct')}
        </Action>
      )}
    </Section>
  );
}
