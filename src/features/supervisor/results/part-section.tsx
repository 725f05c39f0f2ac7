import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_REASON } from '../../../certify/observation/live-test';
import { countMarks, type MarkRef } from '../../../certify/grading/item-outcome';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { MarkRow } from '../../../play/scorecard/marks';
import { ActionButton } from '../../../ui/controls';
import { firstPageSize, LongList } from '../../../ui/long-list';
import { PathButton } from '../../../ui/path-button';
import { OneLineForm } from '../shared/one-line-form';
import type { SupervisorData } from '../shared/supervisor-data';
import type { OpenResult, ReviewedMark, ReviewedPart } from './open-result';

interface PartProps {
  readonly data: SupervisorData;
  readonly opened: OpenResult;
  /** A null reason takes a waiver back. Left out where the marks cannot be changed. */
  readonly onWaive: ((ref: MarkRef, reason: string | null) => void) | undefined;
}

function replayPath({ data, opened: { filedResult } }: PartProps, ...place: number[]): string[] {
  return [data.root, 'watch', filedResult.summary.id, ...place.map(String)];
}

function MarkItem({ of: { ref, mark, waiver }, ...props }: PartProps & { of: ReviewedMark }): VNode {
  const { opened, onWaive } = props;
  const [asking, setAsking] = useState(false);
  const { exam } = opened.result;
  const waive = (reason: string): void => {
    setAsking(false);
    onWaive?.(ref, reason);
  };
  return (
    <MarkRow roundUi={opened.game.roundUi} mark={mark} house={exam.house}>
      {exam.blueprint.failOn.includes(mark.id) && !waiver && <b class="fault">{t('supervisor.result.outright')}</b>}
      {waiver && (
        <p class="notice" data-waived>
          {t('supervisor.result.waived', { reason: waiver.reason, date: formatDate(waiver.at) })}
        </p>
      )}
      <div class="buttons">
        <PathButton path={replayPath(props, ref.item, ref.mark)}>{t('supervisor.result.watchMark')}</PathButton>
        {onWaive && (
          <ActionButton
            id={waiver ? 'restore' : 'waive'}
            onClick={() => (waiver ? onWaive(ref, null) : setAsking(!asking))}
          >
            {t(waiver ? 'supervisor.result.restore' : asking ? 'supervisor.cancel' : 'supervisor.result.waive')}
          </ActionButton>
        )}
      </div>
      {asking && (
        <OneLineForm
          name="reason"
          label={t('supervisor.result.reason')}
          action={t('supervisor.result.waive')}
          longest={LONGEST_REASON}
          onSubmit={waive}
        />
      )}
    </MarkRow>
  );
}

export function PartSection({ part, ...props }: PartProps & { part: ReviewedPart }): VNode {
  const { actions, exam, outcomes } = props.opened.result;
  const { unfinished } = part;
  const begun = part.items.filter((item) => actions[item]?.length);
  return (
    <section class="part" data-part={part.kind}>
      <header>
        <h2>{exam.blueprint.grading ? part.name : part.name + t('dot') + part.score}</h2>
        <div class="buttons">
          {begun.map((item, i) => {
            const watch = t('supervisor.result.watch');
            const number = part.items.indexOf(item) + 1;
            const label = t('supervisor.result.numbered', { name: watch, number });
            const many = part.items.length > 1;
            return (
              <PathButton key={item} path={replayPath(props, item)} label={many ? label : watch}>
                {!many ? watch : i === 0 ? label : number}
              </PathButton>
            );
          })}
        </div>
      </header>
      {unfinished > 0 && <p class="fault">{t('supervisor.result.unfinished', { count: unfinished })}</p>}
      {unfinished + part.marks.length === 0 && <p class="quiet">{t('supervisor.result.clean')}</p>}
      {part.marks.length > 0 && (
        <LongList items={part.marks} first={firstPageSize(part.marks.length, countMarks(outcomes))}>
          {(each, i) => <MarkItem key={i} {...props} of={each} />}
        </LongList>
      )}
    </section>
  );
}
