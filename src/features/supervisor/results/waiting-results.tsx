import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { pendingDecisions, rosterOf, type PendingDecision } from '../../../certify/records/certification';
import { t } from '../../../i18n';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { gamesInUse, mayChange, mayDecide, type SupervisorData } from '../shared/supervisor-data';
import { PagedTable } from '../shared/table-and-search';

/** The results that need a decision, and that this supervisor may decide on. */
export function waitingIn(data: SupervisorData): PendingDecision[] {
  const { people, summaries } = data;
  if (!mayChange(data)) return [];
  const owners = new Map(people.map((person) => [person.id, person]));
  const pending = pendingDecisions(rosterOf(people, summaries, gamesInUse(data), Date.now()), summaries);
  return pending.filter(({ result }) => mayDecide(data, owners.get(result.person), result.candidate));
}

/** With `urgent`, these are the page's main buttons. */
export function WaitingResults({ data, urgent }: { data: SupervisorData; urgent?: boolean }): VNode | null {
  const { people } = data;
  const rows = useMemo(() => waitingIn(data), [data]);
  if (rows.length === 0) return null;
  return (
    <Section id="waiting" title={t('supervisor.waiting.title', { count: rows.length })}>
      <PagedTable
        name="waiting"
        page={4}
        headings={[t('supervisor.name'), t('supervisor.waiting.need'), t('supervisor.waiting.next')]}
        rows={rows}
        cells={({ need, result }) => [
          people.find(({ id }) => id === result.person)?.name ?? result.candidate?.name,
          t(`supervisor.waiting.${need}.about`, { exam: result.exam }),
          <PathButton path={[data.root, 'result', result.id]} look={urgent ? 'button primary' : 'button'}>
            {t(`supervisor.waiting.${need}.open`)}
          </PathButton>,
        ]}
      />
    </Section>
  );
}
