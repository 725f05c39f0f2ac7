import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Move } from '../../engine/game';
import type { Handle, TableOptions } from '../../felt/table';
import type { RoundStore } from '../../records/store';
import { t } from '../../text';
import type { GameKit } from '../game-kit';
import type { Display } from '../link';
import { Sheet } from '../parts/sheet';
import { StorageNotice } from '../parts/storage-notice';
import { Loading } from '../parts/trouble';
import { recallMuted, rememberMuted } from '../preferences';
import type { Mode } from '../settings';
import { Calls, sameMove } from './calls';
import { CoachBar } from './coach-bar';
import { Menu, type OpenMenu } from './menu';
import { Mirror } from './mirror';
import './play.css';
import type { RoundSession } from './round-session';
import { SlipCard } from './slip-card';
import { showsAnswer, useSlips } from './slips';
import { SpeechBubbles } from './speech';
import { useHidden } from './use-hidden';
import { useTable } from './use-table';
import { WatchControls } from './watch-controls';

interface PlayProps {
  readonly kit: GameKit;
  readonly session: RoundSession;
  readonly store: RoundStore;
  readonly mode: Mode;
  readonly number: number;
  readonly display: Display;
}

export function Play({ kit, session, store, mode, number, display }: PlayProps): VNode {
  const [state, setState] = useState(session.state);
  const [handles, setHandles] = useState<readonly Handle[]>([]);
  const [menu, setMenu] = useState<OpenMenu | null>(null);
  const [keypadOpen, setKeypadOpen] = useState(false);
  const [rulesOpen, setRulesOpen] = useState(false);
  const [hint, setHint] = useState<Move | null>(null);
  const [muted, setMuted] = useState(recallMuted);
  const [shown, dismissSlips] = useSlips(session);
  const hidden = useHidden(session);

  const options = useMemo<TableOptions>(
    () => ({ ...display, muted, seatNumbers: mode !== 'practice', interactive: mode !== 'watch' }),
    [display, muted, mode],
  );
  const { parent, table } = useTable(kit, session, options, {
    onHandles: setHandles,
    openMenu: (title, near, items) => setMenu({ title, near, items }),
    openKeypad: () => setKeypadOpen(true),
  });

  const showMe = (): void => {
    const [move] = kit.game.due(session.state);
    if (!move) return;
    const keypad = kit.keypad(session.state);
    setMenu(null);
    setKeypadOpen(keypad.keys.some((key) => sameMove(keypad.move(key), move)));
    setHint(move);
    void table?.demonstrate(move);
  };

  useLayoutEffect(
    () =>
      session.listen((next, move) => {
        setState(next);
        setHint((old) => (move.type === 'wait' && old?.type !== 'wait' ? old : null));
        if (move.type !== 'wait') setKeypadOpen(false);
        if (next.complete || next.slips.some((slip) => slip.then !== 'stands')) setMenu(null);
      }),
    [session],
  );
  useEffect(() => {
    if (shown?.slips.some((slip) => slip.then === 'stopped' && showsAnswer(slip))) showMe();
  }, [shown]);
  useEffect(() => session.hold('sheet', rulesOpen), [session, rulesOpen]);

  const call = (move: Move): void => {
    setMenu(null);
    if (table) session.send(move);
  };
  const mute = (value: boolean): void => {
    rememberMuted(value);
    setMuted(value);
  };

  return (
    <main class="play" data-mode={mode} data-actions={table ? state.actions : undefined}>
      <CoachBar kit={kit} session={session} mode={mode} number={number} muted={muted} onMute={mute} />
      <div class="stage">
        <div ref={parent} class="table" />
        {!table && <Loading />}
        {mode !== 'watch' && <Mirror handles={handles} covered={menu !== null || keypadOpen} />}
        <SpeechBubbles kit={kit} session={session} />
        {shown && (
          <SlipCard
            kit={kit}
            slips={shown.slips}
            handles={handles}
            retries={[shown.move, ...kit.game.due(state).slice(0, 1)]}
            onClose={dismissSlips}
          />
        )}
        {hint?.type === 'wait' && (
          <p class="wait-hint" role="status">
            {t('play.justWait')}
          </p>
        )}
        <StorageNotice store={store} />
        {menu && <Menu key={menu.items.map(({ id }) => id).join()} menu={menu} onClose={() => setMenu(null)} />}
      </div>
      <footer class="call-bar">
        {mode === 'watch' ? (
          table && <WatchControls kit={kit} session={session} table={table} suspended={hidden || rulesOpen} />
        ) : (
          <Calls
            calls={kit.calls()}
            keypad={kit.keypad(state)}
            keypadOpen={keypadOpen}
            hint={hint}
            onCall={call}
            onKeypad={setKeypadOpen}
          />
        )}
        <button type="button" class="button aside" data-open="rules" onClick={() => setRulesOpen(true)}>
          {t('rules')}
        </button>
        {mode === 'guided' && (
          <button type="button" class="button primary" data-show-me onClick={showMe}>
            {t('play.showMe')}
          </button>
        )}
      </footer>
      {rulesOpen && (
        <Sheet title={t('rules')} onClose={() => setRulesOpen(false)}>
          <kit.Rules house={session.round.house} scenario={session.round.scenario} />
        </Sheet>
      )}
    </main>
  );
}
