import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoundSession } from '../../engine/round-session';
import type { Sound } from '../../felt/sound/recipes';
import { Speaker } from '../../felt/sound/speaker';
import type { CoachBarContent } from '../../game-api/round-ui';
import type { ThumbViewProps } from '../../game-api/thumb-ui';
import { CoachBar, useMuted } from '../../play/table/coach-bar';
import type { RoundStore } from '../../storage/rounds/round-store';
import { StorageNotice } from '../../ui/storage-notice';
import '../../play/table/table-screen.css';
import './off-table.css';

interface OffTableProps {
  readonly mode: 'lesson' | 'drill';
  readonly view: (table: Pick<ThumbViewProps, 'play' | 'onDraft'>) => ComponentChildren;
  readonly session: RoundSession;
  readonly store: RoundStore;
  readonly bar: CoachBarContent;
  /** Laid over the view. */
  readonly children: ComponentChildren;
}

function useSound(muted: boolean): (sound: Sound) => void {
  const speaker = useRef<Speaker>(null);
  useEffect(() => {
    const listeners = new AbortController();
    speaker.current = new Speaker(listeners.signal);
    speaker.current.setMuted(muted);
    return () => listeners.abort();
  }, [muted]);
  return (sound) => speaker.current?.play(sound);
}

/** The clock runs only while the item can be seen, as on the table. */
function useRunningClock(session: RoundSession): void {
  useLayoutEffect(() => {
    const update = (): void => session.setPaused('hidden', document.hidden);
    update();
    session.setPaused('loading', false);
    document.addEventListener('visibilitychange', update);
    return () => {
      document.removeEventListener('visibilitychange', update);
      session.setPaused('loading', true);
    };
  }, [session]);
}

/** Stands in for the table, as on a phone. It keeps nothing of its own, so the table can take over at any moment. */
export function OffTable({ mode, view, session, store, bar, children }: OffTableProps): VNode {
  const [muted, mute] = useMuted();
  const play = useSound(muted);
  const [, setChanges] = useState(0);
  const redraw = (): void => setChanges((changes) => changes + 1);
  useRunningClock(session);
  useLayoutEffect(() => session.listen(redraw), [session]);
  const onDraft = (draft: unknown): void => {
    session.setDraft(draft);
    redraw();
  };
  const { state, round } = session;
  return (
    <main class="play thumb" data-mode={mode} data-seed={round.seed} data-actions={state.actions}>
      <CoachBar {...bar} muted={muted} onMute={mute} />
      <div class="stage">
        {view({ play, onDraft })}
        <StorageNotice store={store} />
        {children}
      </div>
    </main>
  );
}
