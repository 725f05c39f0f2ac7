import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Mark } from '../../engine/mark';
import { replay } from '../../engine/round';
import { t } from '../../i18n';
import { navigate, urlOfPath } from '../../ui/address';
import { displayOf } from '../../play/display';
import { Loading, ErrorPage } from '../../ui/error-page';
import { openStored } from '../../play/open-round';
import { roundName } from '../../play/round-name';
import type { ScreenProps } from '../../app/routes';
import { useLoaded } from '../../ui/use-loaded';
import { Replay } from '../../play/replay/replay';
import { takeOver } from '../../play/replay/take-over';

/** `replay/<round id>`, or `replay/<round id>/<mark>` to open at a mark, counted from 1. */
export function ReplayScreen({ address: { path, query }, store }: ScreenProps): VNode {
  const [, id = '', markNumber] = path;
  const taking = useRef(false);
  const loaded = useLoaded(async () => {
    const opened = await openStored(store, id);
    const round = opened.roundUi.read(opened.record.file);
    // A round that is over a limit is refused here, and not part-way through its replay.
    const today = replay(opened.roundUi.game, round).marks;
    return { opened, round, marks: round.marks ?? today, display: displayOf(query) };
  }, []);
  if (loaded.status === 'loading') return <Loading />;
  if (loaded.status === 'failed') return <ErrorPage error={loaded.error} />;

  const { opened, round, marks, display } = loaded.value;
  const { roundUi, record } = opened;
  const onTakeOver = (mark: Mark): void => {
    if (taking.current) return;
    taking.current = true;
    void takeOver(store, opened, mark).then((taken) => navigate(urlOfPath('round', taken.id)));
  };
  return (
    <Replay
      {...{ roundUi, round, marks, store, display, onTakeOver }}
      game={roundUi.game}
      openAt={marks[Number(markNumber) - 1]}
      title={t('learn.replay.title', { name: roundName(record) })}
      leave={{ label: t('learn.replay.leave'), run: () => navigate(urlOfPath('round', id)) }}
    />
  );
}
