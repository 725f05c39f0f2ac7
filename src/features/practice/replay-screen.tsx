import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Mark } from '../../engine/mark';
import { replay } from '../../engine/round';
import type { TakeOverPoint } from '../../engine/take-over';
import { readRound } from '../../formats/round-file';
import type { ScreenProps } from '../../game-api/screen';
import { t } from '../../i18n';
import { roundName } from '../../play/describe-round';
import { displayOf } from '../../play/display';
import { openStored } from '../../play/open-round';
import { Replay } from '../../play/replay/replay';
import { takeOver } from '../../play/replay/take-over';
import { navigate, urlOfPath } from '../../ui/address';
import { ErrorPage, Loading } from '../../ui/error-page';
import { WithGlossary } from '../../ui/glossed';
import { useLoaded } from '../../ui/use-loaded';

/** `replay/<round id>`, or `replay/<round id>/<mark>` to open at a mark, counted from 1. */
export function ReplayScreen({ address: { path, query }, games, store }: ScreenProps): VNode {
  const [, id = '', markNumber] = path;
  const taking = useRef(false);
  const loaded = useLoaded(async () => {
    const opened = await openStored(games, store, id);
    const round = readRound(opened.record.file, opened.roundUi.procedure);
    // A round that is over a limit is refused here, and not part-way through its replay.
    const today = replay(opened.roundUi.procedure.game, round).marks;
    return { opened, round, marks: round.marks ?? today, display: displayOf(query) };
  }, []);
  if (loaded.status === 'loading') return <Loading />;
  if (loaded.status === 'failed') return <ErrorPage error={loaded.error} />;

  const { opened, round, marks, display } = loaded.value;
  const { roundUi, record } = opened;
  const onTakeOver = (mark: Mark, point: TakeOverPoint): void => {
    if (taking.current) return;
    taking.current = true;
    void takeOver(store, opened, mark, point).then((taken) => navigate(urlOfPath('round', taken.id)));
  };
  return (
    <WithGlossary glossary={roundUi.glossary}>
      <Replay
        {...{ roundUi, round, marks, store, display, onTakeOver }}
        game={roundUi.procedure.game}
        openAt={marks[Number(markNumber) - 1]}
        title={t('replay.title', { name: roundName(record) })}
        leave={{ label: t('replay.leave'), run: () => navigate(urlOfPath('round', id)) }}
      />
    </WithGlossary>
  );
}
