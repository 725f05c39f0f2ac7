import type { VNode } from 'preact';
import * as v from 'valibot';
import type { Mark } from '../../engine/mark';
import { secondTryAt } from '../../engine/take-over';
import { markSchema } from '../../formats/round-file';
import { t } from '../../i18n';
import type { RoundRecord } from '../../storage/rounds/round-record';
import { markText } from '../mark-words';
import '../words/en/play';

type TakenOver = NonNullable<RoundRecord['takenOver']>;

/** Says which side of the take-over a mark is on. */
export function whenMarked({ action }: TakenOver, mark: Mark): string {
  return t(mark.action < action ? 'takeOver.before' : 'takeOver.after');
}

interface SecondTryProps {
  readonly words: string;
  readonly takenOver: TakenOver;
  readonly marks: readonly Mark[];
}

/** What became of the slip that a round was taken over for. An earlier release did not note which one that was. */
export function SecondTryNote({ words, takenOver, marks }: SecondTryProps): VNode {
  const since = marks.filter(({ action }) => action >= takenOver.action);
  const slip = v.is(markSchema, takenOver.slip) ? takenOver.slip : null;
  const outcome = slip ? secondTryAt(slip, since) : since.length === 0 ? 'put-right' : 'unknown';
  const kept = marks.length - since.length;
  return (
    <section class={outcome === 'put-right' ? 'clean-round' : 'clean-round not-yet'} data-second-try={outcome}>
      <div>
        <h2>{t(`takeOver.title.${outcome}`)}</h2>
        {slip && outcome !== 'unknown' && (
          <p>{t(`takeOver.slip.${outcome}`, { title: markText(words, slip, 'title') })}</p>
        )}
        <p>{t('takeOver.since', { count: since.length })}</p>
        {kept > 0 && <p>{t('takeOver.kept', { count: kept })}</p>}
        {marks.length === 0 && <p class="quiet">{t('takeOver.notClean')}</p>}
      </div>
    </section>
  );
}
