import type { VNode } from 'preact';
import { gameOfResult, readResult } from '../../../certify/attempt/result';
import { itemAt } from '../../../certify/grading/judge-attempt';
import { gameForItem } from '../../../engine/exam';
import { InputError } from '../../../engine/input-error';
import { replay } from '../../../engine/round';
import type { ScreenProps } from '../../../game-api/screen';
import { t } from '../../../i18n';
import { displayOf } from '../../../play/display';
import { navigate, urlOfPath } from '../../../ui/address';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { InExam } from '../../../ui/severity-badge';
import { useLoaded } from '../../../ui/use-loaded';
import { loadGame, type SupervisorData } from '../shared/supervisor-data';
import '../words/en/supervisor';

interface ReplayPageProps extends ScreenProps {
  readonly data: Pick<SupervisorData, 'records' | 'root'>;
}

/** `watch/<result>/<item>`, with `/<mark>` to open at one of the item's marks. Both count from 0. */
export function ReplayPage({ address: { path, query }, games, store, data }: ReplayPageProps): VNode {
  const [, , id = '', itemNumber, markAt] = path;
  const loaded = useLoaded(async () => {
    const stored = (await data.records.filedResult(id)).result;
    const [{ roundUi, definition }, { Replay }] = await Promise.all([
      loadGame(games, gameOfResult(stored)),
      import('../../../play/replay/replay'),
    ]);
    const { exam, seed, actions, outcomes, candidate } = readResult(stored, definition);
    const at = Number(itemNumber);
    // The stored outcomes decide which second looks were sat, even if today's rules would give other marks.
    const item = itemAt(at, { exam, seed }, definition, outcomes);
    if (!item) throw new InputError('noScreen');
    const round = { seed: item.seed, scenario: item.scenario, house: exam.house, actions: actions[at] ?? [] };
    const shown = { roundUi, round, game: gameForItem(definition.game, item), marks: outcomes[at]?.marks ?? [] };
    // A round that is over a limit is refused here, and not part-way through its replay.
    replay(shown.game, round);
    return { Replay, ...shown, title: candidate.name, display: displayOf(query) };
  }, []);
  if (loaded.status === 'loading') return <Loading />;
  if (loaded.status === 'failed') return <ErrorPage error={loaded.error} />;
  const { Replay, ...shown } = loaded.value;
  return (
    <InExam.Provider value>
      <Replay
        {...shown}
        store={store}
        openAt={shown.marks[Number(markAt)]}
        leave={{ label: t('supervisor.result.leave'), run: () => navigate(urlOfPath(data.root, 'result', id)) }}
      />
    </InExam.Provider>
  );
}
