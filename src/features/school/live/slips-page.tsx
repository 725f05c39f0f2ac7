import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { MOST_LISTED, slipsInSkill } from '../../../school/live/routes';
import { call } from '../../../storage/school/client';
import { PathButton } from '../../../ui/path-button';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import type { SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { AssignDrill } from './assign-drill';
import { gameName, questionText } from './names';
import { ReplayButtons } from './replay-buttons';
import { periodNamed, sinceOf } from './times';
import { useLive } from './use-live';

/** `school/slips/<group>/<game>/<skill>/<period>`, with `/<person>` for one learner's. */
export function SlipsPage({ games, address }: SchoolPageProps): VNode {
  const [, , group = '', game = '', skill = '', periodName, person] = address.path;
  const period = periodNamed(periodName);
  const { view, failure, task } = useLive(
    games,
    () => call(slipsInSkill, { params: { group }, query: { game, skill, person, since: sinceOf(period) } }),
    [address.path.join('/')],
  );
  return (
    <SchoolFrame
      tab="class"
      title={view?.names.skill(game, skill) ?? t('live.slips')}
      failure={failure}
      actions={view && <AssignDrill {...{ group, game, skill, person, task }} drills={view.drills} />}
    >
      {view?.slips.length === 0 && <p>{t('live.missed.none')}</p>}
      {view && view.slips.length > 0 && (
        <div class="stack live-list">
          <p class="quiet">
            {[
              gameName(game),
              t(`live.period.${period}`),
              t(view.slips.length === MOST_LISTED ? 'live.latestSlips' : 'card.slips', { count: view.slips.length }),
            ].join(t('dot'))}
          </p>
          <PagedTable
            name="slips"
            page={20}
            headings={[t('supervisor.name'), t('live.slip'), t('live.replay.open')]}
            rows={view.slips}
            cells={({ name, kind, doneAt, mark, question, ...place }) => [
              <>
                <PathButton path={['school', 'learner', place.person]} look="opener">
                  {name}
                </PathButton>
                <small>{t(`live.kind.${kind}`) + t('dot') + formatDate(doneAt)}</small>
              </>,
              mark ? (
                <>
                  <b>{view.names.mark(game, mark, 'title')}</b>
                  <small>{t('live.told', { words: view.names.mark(game, mark, 'did') })}</small>
                </>
              ) : question ? (
                <>
                  <b>{t('live.wrongAnswer')}</b>
                  <small>{questionText(question)}</small>
                </>
              ) : (
                <small>{t('live.reported')}</small>
              ),
              mark && <ReplayButtons place={place} />,
            ]}
          />
        </div>
      )}
    </SchoolFrame>
  );
}
