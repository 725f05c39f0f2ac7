import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { total } from '../../../../engine/dice';
import { contains } from '../../../../felt/geometry';
import type { Handle, Table, TableHost, TableOptions } from '../../../../felt/table';
import type { GamePageProps } from '../../../../game-api/game-ui';
import { houseFromSetting } from '../../../../game-api/set-up';
import { t } from '../../../../i18n';
import { Mirror } from '../../../../play/table/mirror';
import { randomSeed } from '../../../../storage/browser/random-id';
import { Sheet } from '../../../../ui/sheet';
import { houseRules } from '../../procedure/house-rules';
import {
  isEnabled,
  play,
  sitDown,
  staked,
  STARTING_BALANCE,
  type PlayerMove,
  type PlayerState,
} from '../../procedure/play-chips';
import { sizeOf, sortedFaces, spotOf } from '../../rules/spots';
import { mountPlayersTable } from '../../table/player/mount';
import { describeSpot } from '../../table/words';
import { BetsPage } from '../shared/bets-page';
import '../../../../play/table/table-screen.css';
import '../../words/en';

const SPOT_HANDLE = 'spot-';

/** The text of the bar above the table. `spot` is the spot under the pointer, if any. */
function barText({ house, refused, outcome }: PlayerState, spot: string | null): string {
  const named = spot === null ? '' : `${describeSpot(house.pays, spotOf(spot))}.`;
  if (refused) return `${t(`sicBo.player.refused.${refused}`)} ${named}`;
  if (named || !outcome) return named || t('sicBo.player.how');
  const faces = sortedFaces(outcome.dice.faces);
  const result = { faces, total: total(faces), size: sizeOf(faces), sum: Math.abs(outcome.net) };
  const told = t('sicBo.player.outcome', { ...result, case: ['down', 'even', 'up'][Math.sign(outcome.net) + 1] ?? '' });
  return outcome.rounded ? `${told} ${t('sicBo.player.rounded')}` : told;
}

/** The layout from the other side of the table, with play chips. */
export function PlayerSide({ house: name, seed, display, muted, bar }: GamePageProps): VNode {
  const [state, setState] = useState(() => sitDown(houseFromSetting(name, houseRules), seed ?? randomSeed()));
  const [table, setTable] = useState<Table<PlayerState, PlayerMove> | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);
  const [handles, setHandles] = useState<readonly Handle[]>([]);
  const [pointed, setPointed] = useState<string | null>(null);
  const [betsOpen, setBetsOpen] = useState(false);
  const parent = useRef<HTMLDivElement>(null);
  // Two taps can arrive before the next render, so moves read this ref and not `state`.
  const latest = useRef({ state, table });
  const options = useMemo<TableOptions>(() => ({ ...display, muted, seatNumbers: false, interactive: true }), [muted]);

  const send = (move: PlayerMove): void => {
    const next = play(latest.current.state, move);
    latest.current.state = next;
    latest.current.table?.show(next, move);
    setState(next);
    setPointed('spot' in move ? move.spot : null);
  };

  useEffect(() => {
    if (!parent.current) return;
    const ignore = (): void => undefined;
    const host: TableHost<PlayerMove> = {
      parent: parent.current,
      send,
      onShown: (shown) => setHandles(shown.handles),
      draft: null,
      onDraft: ignore,
      openMenu: ignore,
      openKeypad: ignore,
    };
    const mounting = mountPlayersTable(host, state, options);
    mounting.then(
      (mounted) => setTable((latest.current.table = mounted)),
      (error: unknown) => setFailure(error instanceof Error ? error : new Error(String(error))),
    );
    return () => void mounting.then((mounted) => mounted.destroy(), ignore);
  }, []);
  useEffect(() => table?.setOptions(options), [table, options]);
  if (failure) throw failure;

  const point = ({ clientX, clientY }: PointerEvent): void => {
    const { left = 0, top = 0 } = parent.current?.getBoundingClientRect() ?? {};
    const distanceToCentre = ({ box }: Handle): number =>
      Math.hypot(box.x + box.width / 2 + left - clientX, box.y + box.height / 2 + top - clientY);
    const [under] = handles
      .filter(({ id, box }) => id.startsWith(SPOT_HANDLE) && contains(box, { x: clientX - left, y: clientY - top }))
      .toSorted((a, b) => distanceToCentre(a) - distanceToCentre(b));
    setPointed(under?.id.slice(SPOT_HANDLE.length) ?? null);
  };

  return (
    <main class="play" data-mode="player" data-actions={table ? state.actions : undefined}>
      {bar({
        heading: t('game.sic-bo.page.player.name'),
        line: barText(state, pointed),
        tally: (
          <>
            <p>{t('sicBo.player.onLayout', { sum: staked(state.stakes) })}</p>
            <b data-balance={state.balance}>{t('sicBo.player.balance', { sum: state.balance })}</b>
          </>
        ),
      })}
      <div class="stage">
        <div ref={parent} class="table" onPointerMove={point} onPointerDown={point} />
        <Mirror handles={handles} covered={betsOpen} />
      </div>
      <footer class="call-bar">
        {isEnabled(state, 'refill') && (
          <button type="button" class="button" data-refill onClick={() => send({ type: 'refill' })}>
            {t('sicBo.player.refill', { sum: STARTING_BALANCE })}
          </button>
        )}
        <button type="button" class="button aside" data-open="bets" onClick={() => setBetsOpen(true)}>
          {t('sicBo.screens.bets.tab')}
        </button>
      </footer>
      {betsOpen && (
        <Sheet title={t('sicBo.screens.bets.tab')} onClose={() => setBetsOpen(false)}>
          <section class="tab-page" tabIndex={0}>
            <BetsPage house={state.house} />
          </section>
        </Sheet>
      )}
    </main>
  );
}
