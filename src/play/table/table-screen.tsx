import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Move, RoundState } from '../../engine/game';
import type { RoundSession } from '../../engine/round-session';
import type { IdleDrag } from '../../felt/idle-drag';
import type { Handle, TableOptions, TableSnapshot } from '../../felt/table';
import type { CoachBarContent, DisplayOptions, RoundUi } from '../../game-api/round-ui';
import { t } from '../../i18n';
import type { RoundStore } from '../../storage/rounds/round-store';
import { Loading } from '../../ui/error-page';
import { Sheet } from '../../ui/sheet';
import { StorageNotice } from '../../ui/storage-notice';
import { MarkedRound } from '../marked-round';
import { Announcer } from './announcer';
import { guardButtons } from './button-guard';
import { Calls, sameMove } from './calls';
import { CoachBar, useMuted } from './coach-bar';
import { DragNote, explainDrag } from './drag-note';
import { HintCard } from './hint-card';
import { hintSteps, ruleToRetry } from './hint-steps';
import { Menu, type OpenMenu } from './menu';
import { Mirror } from './mirror';
import { SlipCard } from './slip-card';
import { showsAnswer, useSlips, useSlipsOnTable } from './slips';
import { SpeechBubbles } from './speech';
import { useTable, type AnyTable } from './use-table';
import './table-screen.css';

/** From this many on, the calls are packed closer. */
const MANY_CALLS = 8;

/** The help that a trainee gets. */
export interface Aids {
  readonly seatNumbers: boolean;
  /** What the coach points to is lit. */
  readonly light?: boolean;
  /** The coach says what to do, and Show me shows it. */
  readonly showMe: boolean;
  /** Hints come in steps, and Show me is the last of them. Left out, this is the same as `showMe`. */
  readonly hints?: boolean;
  /** A drag that does nothing says why. This must not change while the table is open. */
  readonly dragNotes?: boolean;
  /** A card explains each slip as it happens, and the floor shows the answer after a second miss. */
  readonly slipCards: boolean;
  readonly rules: boolean;
  /** False leaves out the buttons for calls. */
  readonly calls?: boolean;
}

interface TableScreenProps {
  readonly roundUi: RoundUi;
  /** When this changes, the same table goes on with the new session. */
  readonly session: RoundSession;
  readonly store: RoundStore;
  readonly display: DisplayOptions;
  /** What the table is used for, such as `exam`. Style sheets read it as `data-mode`. */
  readonly mode: string;
  readonly aids: Aids;
  readonly coaching: (state: RoundState) => CoachBarContent;
  /** Replaces the calls, and turns off input on the table. `suspended` is true while the table cannot be seen. */
  readonly controls?: (table: AnyTable, suspended: boolean) => ComponentChildren;
  /** More buttons for the bottom bar. */
  readonly buttons?: ComponentChildren;
  /** Laid over the table. */
  readonly children?: ComponentChildren;
  /** Also laid over the table, and given the positions of its objects. */
  readonly overlay?: (handles: readonly Handle[]) => ComponentChildren;
}

/**
 * Whether the page is hidden. The round is paused and saved inside the event, as a hidden page may be closed at any
 * time.
 */
function useHidden(session: RoundSession): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const update = (): void => {
      session.setPaused('hidden', document.hidden);
      setHidden(document.hidden);
    };
    update();
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, [session]);
  return hidden;
}

/** One table with its bars, on which any number of rounds, or parts of rounds, are dealt in turn. */
export function TableScreen(props: TableScreenProps): VNode {
  const {
    roundUi,
    session,
    store,
    display,
    mode,
    aids,
    coaching,
    controls,
    buttons,
    children,
    overlay: beside,
  } = props;
  const { state } = session;
  const [{ handles, actions }, setFelt] = useState<TableSnapshot>({ handles: [], actions: 0 });
  const [menu, setMenu] = useState<OpenMenu | null>(null);
  const [keypadOpen, setKeypadOpen] = useState(false);
  const [rulesOpen, setRulesOpen] = useState(false);
  const [shownMove, setShownMove] = useState<Move | null>(null);
  /** The problem whose hints are open. Each hint sets a new object, so that the card is drawn again. */
  const [hinted, setHinted] = useState<{ problem: string } | null>(null);
  const [idle, setIdle] = useState<IdleDrag>();
  const [muted, mute] = useMuted();
  const [slips, dismissSlips] = useSlips(session);
  const hidden = useHidden(session);
  const shown = aids.slipCards ? slips : null;
  const onTable = useSlipsOnTable(session, shown);
  const interactive = !controls;
  const calls = interactive ? roundUi.table.calls(state) : [];

  const manyCalls = calls.length >= MANY_CALLS ? ' many-calls' : '';
  const packing = interactive && roundUi.table.callsChange?.(state) ? ' many-calls changing-calls' : manyCalls;

  const hasHints = aids.hints ?? aids.showMe;
  // Once the floor has shown the answer, a hint would only take it away.
  const answerShown = shown?.slips.some((slip) => slip.then === 'stopped' && showsAnswer(slip)) ?? false;
  const steps = hasHints && !answerShown ? hintSteps(roundUi, session, aids.showMe) : { taken: null, next: null };
  const openHints = steps.taken?.problem === hinted?.problem ? steps.taken : null;
  /** Hints that were put away come back before any new step is taken. */
  const reopen = openHints ? null : steps.taken;
  const offersHint = reopen !== null || steps.next !== null;

  const options = useMemo<TableOptions>(
    () => ({ ...display, muted, seatNumbers: aids.seatNumbers, coached: aids.light, interactive }),
    [display, muted, aids.seatNumbers, aids.light, interactive],
  );
  const { parent, table, contextLost } = useTable(roundUi, session, options, {
    onShown: setFelt,
    openMenu: (title, near, items) => setMenu({ title, near, items }),
    openKeypad: () => setKeypadOpen(true),
    ...(aids.dragNotes && { onDrag: setIdle }),
  });

  const showMe = (): void => {
    const { move } = roundUi.table.instruct(session.state, session.draft);
    if (!move || session.state.complete) return;
    const keypad = roundUi.table.keypad(session.state);
    setMenu(null);
    setKeypadOpen(keypad?.keys.some((key) => sameMove(keypad.move(key), move)) ?? false);
    setShownMove(move);
    setIdle(undefined);
    void table?.demonstrate(move);
  };

  const giveHelp = (): void => {
    const problem = (reopen ?? steps.next)?.problem;
    if (problem === undefined) {
      session.takeHelp({ kind: 'show-me', problem: `action/${session.round.actions.length}` });
      return showMe();
    }
    if (!reopen && steps.next) session.takeHelp(steps.next);
    dismissSlips();
    setMenu(null);
    setIdle(undefined);
    setHinted({ problem });
  };

  useLayoutEffect(() => {
    setHinted(null);
    setMenu(null);
    setKeypadOpen(false);
    setShownMove(null);
    setIdle(undefined);
    return session.listen((next, move) => {
      setShownMove((old) => (move.type === 'wait' && old?.type !== 'wait' ? old : null));
      if (move.type !== 'wait') {
        setKeypadOpen(false);
        setIdle(undefined);
      }
      if (next.slips.length > 0) setHinted(null);
      if (next.complete || next.slips.some((slip) => slip.then !== 'stands')) setMenu(null);
    });
  }, [session]);
  // The table reports a stroke only when it pauses, but the coach must name each new pass as it comes.
  useLayoutEffect(() => {
    if (!aids.showMe) return;
    return session.listen((next, _move, midStroke) => {
      if (midStroke && !roundUi.table.instruct(next, session.draft).afterPause) setFelt((felt) => ({ ...felt }));
    });
  }, [session, aids.showMe]);
  useEffect(() => {
    if (interactive && answerShown) showMe();
  }, [shown]);
  useEffect(() => session.setPaused('sheet', rulesOpen), [session, rulesOpen]);

  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    if (root.current) guardButtons(root.current, listeners.signal);
    return () => listeners.abort();
  }, []);

  const call = (move: Move): void => {
    setMenu(null);
    if (table) session.send(move);
  };

  const screen = (
    <main
      ref={root}
      class={`play${packing}${buttons ? ' extra-button' : ''}`}
      data-table-of={roundUi.procedure.game.id}
      data-mode={mode}
      data-seed={session.round.seed}
      data-actions={table ? actions : undefined}
    >
      <CoachBar {...coaching(state)} muted={muted} onMute={mute} />
      <div class="stage">
        <div ref={parent} class="table" />
        {!table && <Loading />}
        {interactive && <Mirror handles={handles} covered={menu !== null || keypadOpen} />}
        {interactive && <Announcer handles={handles} />}
        <SpeechBubbles roundUi={roundUi} session={session} muted={muted} />
        {shown && (
          <SlipCard
            roundUi={roundUi}
            slips={shown.slips}
            handles={handles}
            retries={[shown.move, ...session.game.due(state).slice(0, 1)]}
            keepClear={onTable}
            rule={hasHints && !answerShown ? ruleToRetry(roundUi, session) : undefined}
            onClose={dismissSlips}
          />
        )}
        {openHints && !shown && (
          <HintCard {...{ roundUi, session, handles }} hints={openHints.hints} onClose={() => setHinted(null)} />
        )}
        {shownMove?.type === 'wait' && (
          <p class="wait-hint" role="status">
            {t('play.justWait')}
          </p>
        )}
        {idle && !menu && (
          <DragNote
            text={explainDrag(roundUi.procedure.words, roundUi.procedure.game.advise(state).step, idle)}
            handles={handles}
            inView={[idle.thing, ...roundUi.table.instruct(state, session.draft).targets]}
            onRead={() => setIdle(undefined)}
          />
        )}
        {contextLost && (
          <p class="wait-hint" role="alert" data-blind>
            {t('play.blind')}
          </p>
        )}
        <StorageNotice store={store} />
        {menu && <Menu key={menu.items.map(({ id }) => id).join()} menu={menu} onClose={() => setMenu(null)} />}
        {children}
        {table && beside?.(handles)}
      </div>
      <footer class="call-bar">
        {controls
          ? table && controls(table, hidden || rulesOpen)
          : aids.calls !== false && (
              <Calls
                calls={calls}
                keypad={roundUi.table.keypad(state)}
                keypadOpen={keypadOpen}
                hint={shownMove}
                onCall={call}
                onKeypad={setKeypadOpen}
              />
            )}
        {aids.rules && (
          <button type="button" class="button aside" data-open="rules" onClick={() => setRulesOpen(true)}>
            {t('rules')}
          </button>
        )}
        {buttons}
        {(hasHints || aids.showMe) && (
          <button
            type="button"
            class="button primary help-button"
            data-hint={offersHint ? '' : undefined}
            data-show-me={offersHint ? undefined : ''}
            onClick={giveHelp}
          >
            {t(!offersHint ? 'play.showMe' : openHints ? 'play.nextHint' : 'play.hint')}
          </button>
        )}
      </footer>
      {rulesOpen && (
        <Sheet title={t('rules')} onClose={() => setRulesOpen(false)}>
          <roundUi.Rules
            house={session.round.house}
            scenario={session.round.scenario}
            advice={aids.showMe ? roundUi.procedure.game.advise(state) : undefined}
          />
        </Sheet>
      )}
    </main>
  );
  return <MarkedRound.Provider value={session}>{screen}</MarkedRound.Provider>;
}
