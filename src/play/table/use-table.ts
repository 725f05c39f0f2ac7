import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Move, RoundState } from '../../engine/game';
import type { RoundSession } from '../../engine/round-session';
import type { Table, TableHost, TableOptions } from '../../felt/table';
import type { RoundUi } from '../../game-api/round-ui';
import { slipChannelOf } from './slip-showing';

export type AnyTable = Table<RoundState, Move>;

/** The part of a table's host that the screen supplies. These functions must not change once the table is mounted. */
type ScreenCallbacks = Pick<TableHost<Move>, 'openMenu' | 'openKeypad' | 'onShown' | 'onDrag'>;

interface Mounted {
  readonly parent: RefObject<HTMLDivElement | null>;
  /** Null until it is ready. */
  readonly table: AnyTable | null;
  /** True while nothing can be drawn. The table then ignores input, and its clock stops. */
  readonly contextLost: boolean;
}

/** `lost`: the browser has taken the WebGL context away. `plain`: it did not give it back, so Canvas draws instead. */
type CanvasState = 'shown' | 'lost' | 'plain';

const RESTORE_WAIT_MS = 4000;

/** Tracks whether the canvas inside an element can be drawn on. */
function useCanvasState(parent: RefObject<HTMLElement | null>): CanvasState {
  const [canvasState, setCanvasState] = useState<CanvasState>('shown');
  useEffect(() => {
    const listeners = new AbortController();
    // These events do not bubble.
    const options = { signal: listeners.signal, capture: true };
    parent.current?.addEventListener('webglcontextlost', () => setCanvasState('lost'), options);
    parent.current?.addEventListener('webglcontextrestored', () => setCanvasState('shown'), options);
    return () => listeners.abort();
  }, [parent]);
  useEffect(() => {
    if (canvasState !== 'lost') return;
    const timer = setTimeout(() => setCanvasState('plain'), RESTORE_WAIT_MS);
    return () => clearTimeout(timer);
  }, [canvasState]);
  return canvasState;
}

/**
 * Mounts a game's table once, and keeps it in step with whichever round is given. A table that cannot load throws to
 * the nearest boundary.
 */
export function useTable(
  roundUi: RoundUi,
  session: RoundSession,
  options: TableOptions,
  callbacks: ScreenCallbacks,
): Mounted {
  const parent = useRef<HTMLDivElement>(null);
  const [table, setTable] = useState<AnyTable | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);

  const canvasState = useCanvasState(parent);
  const contextLost = canvasState === 'lost';
  const renderer = canvasState === 'plain' ? 'canvas' : options.renderer;

  const current = useRef(session);
  current.current = session;

  useEffect(() => {
    let wanted = true;
    let mounted: AnyTable | undefined;
    const mount = async (): Promise<void> => {
      const felt = await roundUi.table.load();
      if (!wanted || !parent.current) return;
      const host: TableHost<Move> = {
        ...callbacks,
        parent: parent.current,
        draft: current.current.draft,
        send: (move, midStroke) => current.current.send(move, midStroke),
        onDraft: (draft) => current.current.setDraft(draft),
        onSlipShown: (boxes) => {
          const shown = slipChannelOf(current.current).boxes;
          if (JSON.stringify(boxes) !== JSON.stringify(shown.peek())) shown.value = boxes;
        },
      };
      mounted = await felt.mountTable(host, current.current.state, { ...options, renderer });
      if (wanted) setTable(mounted);
      else mounted.destroy();
    };
    mount().catch((error: unknown) => setFailure(error instanceof Error ? error : new Error(String(error))));
    return () => {
      wanted = false;
      mounted?.destroy();
      setTable(null);
    };
  }, [roundUi, renderer]);

  useLayoutEffect(() => {
    if (!table) return;
    const { slips } = slipChannelOf(session);
    const stopShowing = slips.subscribe((shown) => void table.showSlips(shown));
    table.show(session.state);
    // A slip may be noticed in mid-stroke, such as at the first shake. Only a move begun after it ends its showing.
    let begunUnder = slips.peek();
    const listeners = new AbortController();
    for (const input of ['pointerdown', 'keydown', 'click'])
      document.addEventListener(input, () => (begunUnder = slips.peek()), { signal: listeners.signal, capture: true });
    const stop = session.listen((state, move) => {
      if (move.type !== 'wait' && begunUnder.length > 0 && begunUnder === slips.peek()) slips.value = [];
      table.show(state, move);
    });
    session.setPaused('loading', false);
    return () => {
      stop();
      stopShowing();
      listeners.abort();
      session.setPaused('loading', true);
    };
  }, [table, session]);

  useLayoutEffect(
    () => table?.setOptions({ ...options, interactive: options.interactive && !contextLost }),
    [table, options, contextLost],
  );
  useLayoutEffect(() => session.setPaused('blind', contextLost), [session, contextLost]);

  if (failure) throw failure;
  return { parent, table, contextLost };
}
