import type { VNode } from 'preact';
import type { Result } from '../../../certify/attempt/result';
import { findPerson, type Person } from '../../../certify/people/person';
import type { ReviewEvent } from '../../../certify/records/supervisor-review';
import { t, tDynamic } from '../../../i18n';
import { formatCalendarDay, formatDate } from '../../../i18n/format';
import { markText } from '../../../play/mark-words';
import { FoldedSection } from '../../../ui/folded-section';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { PagedTable } from '../shared/table-and-search';
import { arrivalOf } from './outcome';

interface HistoryProps {
  readonly events: readonly ReviewEvent[];
  readonly result: Result;
  readonly people: readonly Person[];
  readonly words: string;
  readonly atSchool: boolean;
}

function lineOf(event: ReviewEvent, { result, people, words, atSchool }: HistoryProps): string {
  switch (event.kind) {
    case 'filed':
      return arrivalOf(event, atSchool);
    case 'placed': {
      const person = findPerson(people, event.person);
      return person
        ? t('records.history.placed', { who: nameAndBadge(person) })
        : t('records.history.placed', { case: 'gone' });
    }
    case 'dated':
      return t('records.history.dated', { date: formatCalendarDay(event.day) });
    case 'ticked':
      return t('records.history.ticked', {
        point: tDynamic(`supervisor.result.check.${event.point}`),
        case: event.on ? '' : 'off',
      });
    case 'noted':
      return t('records.history.noted', { text: event.text });
    case 'waived': {
      const mark = result.outcomes[event.item]?.marks[event.mark];
      const title = mark ? markText(words, mark, 'title') : '';
      return event.reason === null
        ? t('records.history.waived', { title, case: 'off' })
        : t('records.history.waived', { title, reason: event.reason });
    }
    case 'signed':
      return t('records.history.signed', { name: event.name });
    case 'unsigned':
      return t('records.history.unsigned');
    default:
      return t(`records.history.${event.kind}`, { reason: event.reason });
  }
}

/** Notes are saved as they are typed, so only the last of a run is shown. */
function isDraft(event: ReviewEvent, next: ReviewEvent | undefined): boolean {
  return event.kind === 'noted' && next?.kind === 'noted' && next.after.includes(event.id);
}

/** Everything that has been done with a result, on any device, oldest first. */
export function HistorySection(props: HistoryProps): VNode {
  const { events } = props;
  return (
    <FoldedSection id="history" title={t('records.history.title')}>
      <PagedTable
        name="history"
        headings={[t('supervisor.date'), t('supervisor.waiting.need')]}
        rows={events.filter((event, i) => !isDraft(event, events[i + 1]))}
        cells={(event) => [event.at > 0 ? formatDate(event.at) : t('records.history.undated'), lineOf(event, props)]}
      />
    </FoldedSection>
  );
}
