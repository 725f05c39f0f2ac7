import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Move, RoundState } from '../../engine/game';
import type { Table, TableHost, TableOptions } from '../../felt/table';
import type { GameKit } from '../game-kit';
import type { RoundSession } from './round-session';

export type AnyTable = Table<RoundState, Move>;

/** The part of a table's host that the screen supplies. These functions must not change once the table is mounted. */
type Surround = Pick<TableHost<Move>, 'openMenu' | 'openKeypad' | 'onHandles'>;

interface Mounted {
  readonly parent: RefObject<HTMLDivElement | null>;
  /** Null until it is ready. */
  readonly table: AnyTable | null;
}

/** Mounts a game's table and keeps it in step with a round. A table that cannot load throws to the nearest boundary. */
export function useTable(kit: GameKit, session: RoundSession, options: TableOptions, surround: Surround): Mounted {
  const parent = useRef<HTMLDivElement>(null);
  const [table, setTable] = useState<AnyTable | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);

  useEffect(() => {
    let wanted = true;
    let unmount: (() => void) | undefined;
    const mount = async (): Promise<void> => {
      const felt = await kit.loadTable();
      if (!wanted || !parent.current) return;
      const host: TableHost<Move> = {
        ...surround,
        parent: parent.current,
        draft: session.draft,
        send: (move) => session.send(move),
        onDraft: (draft) => session.setDraft(draft),
      };
      const mounted = await felt.mountTable(host, session.state, options);
      if (!wanted) return mounted.destroy();
      const stop = session.listen((state, move) => mounted.show(state, move));
      session.hold('loading', false);
      setTable(mounted);
      unmount = () => {
        stop();
        session.hold('loading', true);
        mounted.destroy();
      };
    };
    mount().catch((error: unknown) => setFailure(error instanceof Error ? error : new Error(String(error))));
    return () => {
      wanted = false;
      unmount?.();
    };
  }, [kit, session]);

  useEffect(() => table?.setOptions(options), [table, options]);

  if (failure) throw failure;
  return { parent, table };
}
