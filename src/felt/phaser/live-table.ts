import type { Move, RoundState } from '../../engine/game';
import { defer, flush, hold, releaseHeld, runNow } from '../deferred-tasks';
import { Finger } from '../finger';
import { atLeast, sameBox, type Box } from '../geometry';
import { idleDrag, type Drag } from '../idle-drag';
import { EMPTY_LAYER, findThing, MIN_TARGET_SIZE, type Interactive, type Layer } from '../interactive';
import { ghostFinger } from '../layers/ghost-finger';
import { Speaker } from '../sound/speaker';
import type { Handle, SlipToShow, Table, TableHost, TableOptions } from '../table';
import type { Sized, TableDefinition, View } from '../table-definition';
import type { Motion } from './motion';
import { followPointer } from './pointer';
import { SlipPlayer } from './slip-player';
import type { Stage } from './stage';

/** How far the picture may fall behind a sweep. It is less than a dealt card takes to land. */
const LAG_MS = 150;

/**
 * A running table. It connects a game's `TableDefinition` to the host screen, the stage, the finger and the speaker.
 */
export class LiveTable<State extends RoundState, M extends Move, Layout extends Sized, Draft> implements Table<
  State,
  M
> {
  private view: View<State, M, Layout, Draft>;
  private beforeDrag: View<State, M, Layout, Draft> | undefined;
  private layer: Layer = EMPTY_LAYER;
  /** How many actions `layer` shows. */
  private composed = 0;
  private composedAt = -Infinity;
  /** Set while the picture is behind a sweep. */
  private catchUp: ReturnType<typeof setTimeout> | undefined;
  private handles = new Map<string, Handle>();
  private size = '';
  /** True during a pointer event. Work that is not visible at once is then deferred. */
  private touching = false;
  private patience: ReturnType<typeof setTimeout> | undefined;
  private readonly slipPlayer: SlipPlayer<State, M, Layout, Draft>;
  private readonly lifetime = new AbortController();
  private readonly speaker = new Speaker(this.lifetime.signal);
  private readonly observer = new ResizeObserver(() => this.resize());
  private readonly finger = new Finger({
    layer: () => this.currentLayer(),
    unit: () => this.view.layout.unit,
    activate: (id) => this.activate(id),
    dragged: (drag) => this.reportDrag(drag),
  });

  constructor(
    private readonly definition: TableDefinition<State, M, Layout, Draft>,
    private readonly host: TableHost<M>,
    private readonly stage: Stage,
    private readonly motion: Motion,
    state: State,
    options: TableOptions,
  ) {
    this.slipPlayer = new SlipPlayer(definition, () => this.draw());
    this.view = {
      state,
      options,
      move: undefined,
      layout: definition.layOut(Math.max(1, host.parent.clientWidth), Math.max(1, host.parent.clientHeight)),
      draft: definition.readDraft(host.draft, state),
      send: (move) => {
        host.send(move, this.finger.dragging && this.view.options.animate);
        return this.view.state;
      },
      edit: (change) => this.saveDraft(change(this.view.draft)),
      play: (sound) => this.speaker.play(sound),
      openKeypad: () => host.openKeypad(),
    };
    this.speaker.setMuted(options.muted);
    followPointer(stage.game.canvas, {
      finger: this.finger,
      signal: this.lifetime.signal,
      unit: () => this.view.layout.unit,
      enabled: () => this.view.options.interactive,
      // A showing may have moved things from where they take a touch. Its last beat puts them back.
      pressed: () => this.slipPlayer.skipToEnd(),
      handle: (touch) => this.handle(touch),
    });
    // Moving to a screen of another density resizes the window but not the parent.
    window.addEventListener('resize', () => this.resize(), { signal: this.lifetime.signal });
    this.observer.observe(host.parent);
    this.resize();
    this.wait(0);
  }

  show(state: State, move?: M): void {
    const before = this.view.state;
    if (!move) return this.jumpTo(state);
    this.update({ state, move, draft: this.definition.readDraft(this.view.draft, state) });
    if (this.lifetime.signal.aborted) return;
    const { sounds, effects } = this.definition.cue(this.view, before);
    for (const sound of sounds) this.speaker.play(sound);
    // An effect must not move a sprite that the finger is dragging.
    const free = effects.filter(({ sprite }) => !this.finger.isCarrying(sprite));
    if (this.view.options.animate) this.motion.play(free, performance.now());
  }

  async demonstrate(move: M): Promise<void> {
    if (this.slipPlayer.beginning) {
      // The floor shows the slip first, and then the move, unless the trainee has gone on by then.
      if (!(await this.slipPlayer.whenOver())) return;
    }
    this.slipPlayer.skipToEnd();
    const { animate, interactive } = this.view.options;
    const demonstration = this.definition.demonstrate(this.view, this.currentLayer(), move);
    if (!demonstration || !(animate || interactive) || this.lifetime.signal.aborted) return;
    const { effects, duration } = ghostFinger(demonstration, animate);
    this.motion.play(effects, performance.now());
    this.stage.redraw();
    await new Promise((resolve) => setTimeout(resolve, duration / this.motion.speed));
  }

  async showSlips(slips: readonly SlipToShow<State>[]): Promise<void> {
    if (slips.length === 0) return this.slipPlayer.stop() ? this.update({}) : undefined;
    if (!(await this.slipPlayer.choose(slips)) || this.lifetime.signal.aborted) return;
    this.slipPlayer.compose(this.view, this.currentLayer().sprites);
    this.slipPlayer.play(this.view.options.animate ? 0 : Infinity);
    this.publishSlip();
  }

  setSpeed(speed: number): void {
    this.motion.setSpeed(speed, performance.now());
  }

  setOptions(options: TableOptions): void {
    if (!options.interactive) this.finger.cancel();
    this.speaker.setMuted(options.muted);
    this.update({ options });
  }

  destroy(): void {
    if (this.lifetime.signal.aborted) return;
    this.lifetime.abort();
    clearTimeout(this.patience);
    this.finger.cancel();
    this.slipPlayer.stop();
    this.observer.disconnect();
    this.stage.close();
  }

  /** Shows a state that no move led to. Any drag, effect or draft belongs to the old state, and is dropped. */
  private jumpTo(state: State): void {
    if (state === this.view.state || this.lifetime.signal.aborted) return;
    const draft = this.definition.readDraft(null, state);
    const stale = JSON.stringify(this.view.draft) !== JSON.stringify(draft);
    this.cutTo({ state, move: undefined, draft });
    if (stale) this.host.onDraft(draft);
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.host.parent;
    const size = `${width}x${height}@${window.devicePixelRatio}`;
    if (width === 0 || height === 0 || size === this.size) return;
    this.size = size;
    const layout = this.definition.layOut(width, height);
    this.stage.fit(width, height, layout.unit);
    this.cutTo({ layout });
    if (!this.lifetime.signal.aborted) this.stage.drawNow();
  }

  private saveDraft(draft: Draft): void {
    this.update({ draft });
    this.host.onDraft(draft);
  }

  private handle(touch: () => void): void {
    const [{ dragging }, { layer }] = [this.finger, this];
    if (!dragging) this.beforeDrag = this.view;
    this.touching = true;
    try {
      touch();
      // One tap may make a move and several edits, which are composed together.
      if (!this.finger.dragging) flush(this.compose);
      if (dragging && !this.finger.dragging) releaseHeld();
    } finally {
      this.touching = false;
    }
    if (dragging || this.finger.dragging || layer !== this.layer) this.draw();
  }

  private reportDrag(drag: Drag): void {
    if (this.host.onDrag && this.beforeDrag) this.host.onDrag(idleDrag(drag, this.beforeDrag, this.view));
  }

  private update(change: Partial<View<State, M, Layout, Draft>>): void {
    const acted = 'state' in change || 'draft' in change;
    this.view = { ...this.view, ...change, ...(acted && { waited: 0 }) };
    if (acted) this.wait(0);
    // Waiting is only to keep animation smooth. A slip must be shown and undone at once, so it never waits.
    const urgent = !this.touching || !this.view.options.animate || this.view.state.slips.length > 0;
    if (urgent) {
      runNow(this.compose);
      runNow(this.publish);
    } else if (!this.finger.dragging) {
      defer(this.compose);
      defer(this.publish);
    } else {
      // A move's effect shows it until the picture catches up. An edit has no effect to show it.
      const lagLeft = change.move ? this.composedAt + LAG_MS - performance.now() : 0;
      (lagLeft > 0 ? hold : defer)(this.compose);
      if (lagLeft > 0) this.catchUp ??= setTimeout(() => flush(this.compose), lagLeft);
      hold(this.publish);
    }
  }

  /** Sleeps until the next of the table's `patience` times. It makes no move, and draws nothing in between. */
  private wait(waited: number): void {
    clearTimeout(this.patience);
    const { patience = [] } = this.definition;
    const until = patience[waited];
    if (until === undefined || this.lifetime.signal.aborted) return;
    this.patience = setTimeout(
      () => {
        if (this.view.options.interactive) this.update({ waited: waited + 1 });
        this.wait(waited + 1);
      },
      until - (patience[waited - 1] ?? 0),
    );
  }

  private currentLayer(): Layer {
    flush(this.compose);
    return this.layer;
  }

  private readonly compose = (): void => {
    if (this.lifetime.signal.aborted) return;
    this.layer = this.definition.compose(this.view);
    this.slipPlayer.compose(this.view, this.layer.sprites);
    this.composed = this.view.state.actions;
    this.composedAt = performance.now();
    clearTimeout(this.catchUp);
    this.catchUp = undefined;
    if (!this.touching) this.draw();
  };

  private draw(animate: boolean = this.view.options.animate): void {
    if (this.lifetime.signal.aborted) return;
    this.motion.show(this.finger.applyDrag(this.slipPlayer.sprites ?? this.layer.sprites), performance.now(), animate);
    this.stage.redraw();
  }

  /** Shows a change at once, and stops any drag or animation. */
  private cutTo(change: Partial<View<State, M, Layout, Draft>>): void {
    this.finger.cancel();
    this.motion.stopEffects();
    this.update(change);
    this.draw(false);
  }

  private readonly publish = (): void => {
    if (this.lifetime.signal.aborted) return;
    const handles = this.currentLayer().things.map((thing) => this.handleOf(thing));
    this.handles = new Map(handles.map((handle) => [handle.id, handle]));
    this.host.onShown({ handles, actions: this.composed });
    this.publishSlip();
    const { move, options } = this.view;
    const forGestures = move || !options.interactive ? [] : (this.definition.preloadArt?.(this.view) ?? []);
    this.stage.paintAhead([...this.motion.upcomingArt(performance.now()), ...forGestures]);
  };

  /** A thing that has not changed keeps its handle, so that the screen can skip it. */
  private handleOf({ id, label, box: inUnits }: Interactive): Handle {
    const [known, box] = [this.handles.get(id), this.onScreen(inUnits)];
    if (known?.label === label && sameBox(known.box, box)) return known;
    return { id, label, box, activate: () => this.activate(id) };
  }

  private publishSlip(): void {
    this.host.onSlipShown?.(this.slipPlayer.boxes.map((box) => this.onScreen(box)));
  }

  private activate(id: string): void {
    const thing = findThing(this.currentLayer(), id);
    if (!thing || !this.view.options.interactive) return;
    this.slipPlayer.skipToEnd();
    if (typeof thing.tap === 'function') thing.tap();
    else this.host.openMenu(thing.title ?? thing.label, this.onScreen(thing.box), [...thing.tap]);
  }

  private onScreen({ x, y, width, height }: Box): Box {
    const { unit } = this.view.layout;
    return atLeast({ x: x * unit, y: y * unit, width: width * unit, height: height * unit }, MIN_TARGET_SIZE);
  }
}
