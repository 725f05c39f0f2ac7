import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FiledResult } from '../../../certify/records/filed-result';
import { dayOf, type DateWarning } from '../../../certify/records/result-dates';
import { FIRST_DAY, localDay, type Day } from '../../../formats/day';
import { t } from '../../../i18n';
import { formatCalendarDay } from '../../../i18n/format';
import { ActionButton } from '../../../ui/controls';
import { Section } from '../../../ui/fields';
import { FoldedSection } from '../../../ui/folded-section';

interface DateProps {
  readonly filedResult: FiledResult;
  readonly warning: DateWarning | undefined;
  /** Left out where the date cannot be changed. */
  readonly onDate: ((day: Day) => void) | undefined;
}

/** The day from which a result counts, with a form to correct it. */
export function DateSection({ filedResult: { result, summary }, warning, onDate }: DateProps): VNode {
  const today = localDay(Date.now());
  const likely = [summary.satOn, dayOf(result)].find((each) => each >= FIRST_DAY && each <= today);
  const [asked, setAsked] = useState(false);
  const [day, setDay] = useState(likely ?? '');
  const submit = (event: Event): void => {
    event.preventDefault();
    setAsked(false);
    onDate?.(day);
  };
  const facts = {
    date: formatCalendarDay(summary.satOn),
    claimed: formatCalendarDay(summary.claimedOn ?? summary.satOn),
  };
  const Panel = warning ? Section : FoldedSection;
  return (
    <Panel id="date" title={t(warning ? 'records.date.check' : 'records.date.title')}>
      <p class={warning ? 'notice' : ''} data-date-doubt={warning}>
        {t(`records.date.${warning ?? 'plain'}`, facts)}
      </p>
      {!onDate ? null : warning || asked ? (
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
        <ActionButton id="redate" onClick={() => setAsked(true)}>
          {t('records.date.correct')}
        </ActionButton>
      )}
    </Panel>
  );
}
