import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { excerpt } from '../../../engine/excerpt';
import { readRound } from '../../../formats/round-file';
import { t } from '../../../i18n';
import { displayOf } from '../../../play/display';
import { Replay } from '../../../play/replay/replay';
import { findGame } from '../../../play/round-link';
import { MarkList } from '../../../play/scorecard/marks';
import { workReplay } from '../../../school/live/routes';
import { call } from '../../../storage/school/client';
import { navigate, replaceUrl, urlOfPath } from '../../../ui/address';
import { ActionButton } from '../../../ui/controls';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { InLesson } from '../../../ui/severity-badge';
import { useLoaded } from '../../../ui/use-loaded';
import type { SchoolPageProps } from '../shell/page-props';
import '../words/en/errors';
import '../words/en/live';
import '../words/en/practice-errors';
import './projector.css';

/** Makes all words large, and fills the screen where the browser allows it. Safari on an iPad may not. */
function useProjector(on: boolean): void {
  useLayoutEffect(() => {
    if (!on) return;
    const page = document.documentElement;
    page.toggleAttribute('data-projector', true);
    if (document.fullscreenEnabled) page.requestFullscreen().catch(() => undefined);
    return () => {
      page.removeAttribute('data-projector');
      if (document.fullscreenElement) document.exitFullscreen().catch(() => undefined);
    };
  }, [on]);
}

/** `school/replay/<person>/<work>`, with `/<mark>` to open at a mark, counted from 1. `projector` in place of `replay` hides the name. */
export function ReplayPage({ address: { path, query }, games, store }: SchoolPageProps): VNode {
  const [, page, person = '', work = '', markNumber] = path;
  const [projecting, setProjecting] = useState(page === 'projector');
  const [nameShown, setNameShown] = useState(!projecting);
  useProjector(projecting);
  const loaded = useLoaded(async () => {
    const found = await call(workReplay, { params: { person }, query: { work: decodeURIComponent(work) } });
    const gameUi = findGame(games, found.game);
    // The learning part has the words for the slips of exercises.
    const [roundUi] = await Promise.all([gameUi.loadRound(), gameUi.loadLearning()]);
    const { procedure } = roundUi;
    const round = found.file === null ? null : readRound(found.file, procedure);
    const game = found.span ? excerpt(procedure.game, found.span) : procedure.game;
    return { ...found, roundUi, round, game, display: displayOf(query) };
  }, [person, work]);
  if (loaded.status === 'loading') return <Loading />;
  if (loaded.status === 'failed') return <ErrorPage error={loaded.error} />;

  const { name, kind, span, round, roundUi, game, marks, display } = loaded.value;
  const title = nameShown ? name + t('dot') + t(`live.kind.${kind}`) : t('live.replay.open');
  const toldTo = nameShown ? t('live.replay.toldName', { name }) : t('live.replay.told');
  const leave = (): void => (history.length > 1 ? history.back() : navigate(urlOfPath('school', 'class')));
  const project = (): void => {
    replaceUrl(urlOfPath('school', 'projector', ...path.slice(2)));
    setProjecting(true);
    setNameShown(false);
  };
  const button = projecting ? (
    <ActionButton id="name" onClick={() => setNameShown(!nameShown)}>
      {t(nameShown ? 'live.replay.hideName' : 'live.replay.showName')}
    </ActionButton>
  ) : (
    <ActionButton id="project" onClick={project}>
      {t('live.replay.project')}
    </ActionButton>
  );
  return (
    <InLesson.Provider value={span !== null}>
      {round ? (
        <Replay
          {...{ roundUi, game, round, marks, title, store, display }}
          openAt={marks[Number(markNumber) - 1]}
          leave={{ label: t('live.replay.leave'), run: leave }}
          toldTo={toldTo}
          extraControl={button}
        />
      ) : (
        <main class="trouble">
          <h1>{title}</h1>
          <p class="quiet">{t('live.replay.offTable')}</p>
          <h2>{toldTo}</h2>
          <MarkList roundUi={roundUi} marks={marks} house={undefined} />
          <div class="buttons">
            <ActionButton id="leave" onClick={leave}>
              {t('live.replay.leave')}
            </ActionButton>
            {button}
          </div>
        </main>
      )}
    </InLesson.Provider>
  );
}
