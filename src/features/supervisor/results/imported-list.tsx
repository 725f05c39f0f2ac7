import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../../i18n';
import type { SupervisorData } from '../shared/supervisor-data';
import type { Imported } from './import-result';
import { warningsAbout } from './warnings';

export interface Batch {
  readonly all: number;
  readonly lines: readonly Imported[];
}

/**
 * Files that need attention come first. Warnings wait for the last file, because the records are reloaded only then.
 */
function linesOf(data: SupervisorData, { all, lines }: Batch): (Imported & { warnings: string[] })[] {
  const summaries = new Map(lines.length < all ? [] : data.summaries.map((each) => [each.id, each]));
  return lines
    .map((each) => {
      const summary = summaries.get(each.result?.fingerprint ?? '');
      const warnings = each.result && summary ? warningsAbout(data, each.result, summary) : [];
      return {
        ...each,
        warnings,
        urgency: each.outcome === 'refused' ? 2 : Number(each.outcome === 'unplaced' || warnings.length > 0),
      };
    })
    .sort((a, b) => b.urgency - a.urgency);
}

/** What became of each file. */
export function ImportedList({ data, batch }: { data: SupervisorData; batch: Batch }): VNode {
  const lines = useMemo(() => linesOf(data, batch), [data, batch]);
  return (
    <div class="form-section">
      <b role="status">{t('supervisor.results.progress', { done: lines.length, all: batch.all })}</b>
      <ul class="imported" tabIndex={0} aria-label={t('supervisor.results.import')}>
        {lines.map(({ file, outcome, line, warnings }, i) => (
          <li key={i} data-imported={outcome}>
            {line} <small class="quiet">{file}</small>
            {warnings.length > 0 && <p data-doubt>{warnings.join(' ')}</p>}
          </li>
        ))}
      </ul>
    </div>
  );
}
