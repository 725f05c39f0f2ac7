import type { Move, RoundState } from '../engine/game';
import type { Design, Sized, View } from './design';
import { Finger } from './finger';
import { atLeast } from './geometry';
import { ghost } from './ghost';
import type { Motion } from './motion';
import { followPointer } from './pointer';
import { Speaker } from './sound/speaker';
import type { Stage } from './stage';
import type { Box, Table, TableHost, TableOptions } from './table';
import { NOTHING, TARGET, type Part } from './thing';

/** Joins a game's design to the screen around it, the stage, the finger and the speaker. */
export class LiveTable<State extends RoundState, M extends Move, Layout extends Sized, Draft> implements Table<
  State,
  M
> {
  private view: View<State, M, Layout, Draft>;
  private part: Part = NOTHING;
  private size = '';
  private published = '';
  private publishedPart: Part = NOTHING;
  private readonly life = new AbortController();
  private readonly speaker = new Speaker(this.life.signal);
  private readonly observer = new ResizeObserver(() => this.resize());
  private readonly finger = new Finger({
    part: () => this.part,
    unit: () => this.view.layout.unit,
    activate: (id) => this.activate(id),
  });

  constructor(
    private readonly design: Design<State, M, Layout, Draft>,
    private readonly host: TableHost<M>,
    private readonly stage: Stage,
    private readonly motion: Motion,
    state: State,
    options: TableOptions,
  ) {
    this.view = {
      state,
      options,
      move: undefined,
      layout: design.layOut(Math.max(1, host.parent.clientWidth), Math.max(1, host.parent.clientHeight)),
      draft: design.readDraft(host.draft, state),
      send: (move) => {
        host.send(move);
        return this.view.state;
      },
      edit: (change) => this.keep(change(this.view.draft)),
      play: (sound) => this.speaker.play(sound),
      openKeypad: () => host.openKeypad(),
    };
    this.speaker.setMuted(options.muted);
    followPointer(stage.game.canvas, {
      finger: this.finger,
      signal: this.life.signal,
      unit: () => this.view.layout.unit,
      enabled: () => this.view.options.interactive,
      changed: () => {
        this.draw();
        this.publish();
      },
    });
    // Moving to a screen of another density resizes the window but not the parent.
    window.addEventListener('resize', () => this.resize(), { signal: this.life.signal });
    this.observer.observe(host.parent);
    this.resize();
  }

  show(state: State, move?: M): void {
    const before = this.view.state;
    if (!move) return this.jumpTo(state);
    this.update({ state, move, draft: this.design.readDraft(this.view.draft, state) });
    if (this.life.signal.aborted) return;
    const { sounds, effects } = this.design.cue(this.view, before);
    for (const sound of sounds) this.speaker.play(sound);
    // A flourish must not snatch a thing from under the finger that holds it.
    const free = effects.filter(({ sprite }) => !this.finger.holds(sprite));
    if (this.view.options.animate) this.motion.play(free, performance.now());
  }

  async demonstrate(move: M): Promise<void> {
    const { animate, interactive } = this.view.options;
    const demonstration = this.design.demonstrate(this.view, this.part, move);
    if (!demonstration || !(animate || interactive) || this.life.signal.aborted) return;
    const { effects, duration } = ghost(demonstration, animate);
    this.motion.play(effects, performance.now());
    this.stage.redraw();
    await new Promise((resolve) => setTimeout(resolve, duration));
  }

  setOptions(options: TableOptions): void {
    if (!options.interactive) this.finger.cancel();
    this.speaker.setMuted(options.muted);
    this.update({ options });
  }

  destroy(): void {
    if (this.life.signal.aborted) return;
    this.life.abort();
    this.finger.cancel();
    this.observer.disconnect();
    this.stage.close();
  }

  /** A state that no move led to owes nothing to the last one: not a drag, a flourish or a draft. */
  private jumpTo(state: State): void {
    if (state === this.view.state || this.life.signal.aborted) return;
    const draft = this.design.readDraft(null, state);
    const stale = JSON.stringify(this.view.draft) !== JSON.stringify(draft);
    this.finger.cancel();
    this.motion.stopEffects();
    this.update({ state, move: undefined, draft }, false);
    if (stale) this.host.onDraft(draft);
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.host.parent;
    const size = `${width}x${height}@${window.devicePixelRatio}`;
    if (width === 0 || height === 0 || size === this.size) return;
    this.size = size;
    const layout = this.design.layOut(width, height);
    this.finger.cancel();
    this.motion.stopEffects();
    this.stage.fit(width, height, layout.unit);
    this.update({ layout }, false);
    if (!this.life.signal.aborted) this.stage.drawNow();
  }

  private keep(draft: Draft): void {
    this.update({ draft });
    this.host.onDraft(draft);
  }

  private update(change: Partial<View<State, M, Layout, Draft>>, animate: boolean = true): void {
    if (this.life.signal.aborted) return;
    this.view = { ...this.view, ...change };
    this.part = this.design.compose(this.view);
    this.draw(animate);
    this.publish();
  }

  private draw(animate: boolean = true): void {
    if (this.life.signal.aborted) return;
    this.motion.show(this.finger.dress(this.part.sprites), performance.now(), animate && this.view.options.animate);
    this.stage.redraw();
  }

  private publish(): void {
    // A sweep deals a card in every frame. The screen can wait for its end, unless it has a slip to point at.
    if (this.part === this.publishedPart || (this.finger.dragging && this.view.state.slips.length === 0)) return;
    this.publishedPart = this.part;
    const handles = this.part.things.map(({ id, label, box }) => ({
      id,
      label,
      box: this.onScreen(box),
      activate: () => this.activate(id),
    }));
    const summary = JSON.stringify(handles);
    if (summary === this.published) return;
    this.published = summary;
    this.host.onHandles(handles);
  }

  private activate(id: string): void {
    const thing = this.part.things.find((each) => each.id === id);
    if (!thing || !this.view.options.interactive) return;
    if (typeof thing.tap === 'function') thing.tap();
    else this.host.openMenu(thing.label, this.onScreen(thing.box), thing.tap);
  }

  private onScreen({ x, y, width, height }: Box): Box {
    const { unit } = this.view.layout;
    return atLeast({ x: x * unit, y: y * unit, width: width * unit, height: height * unit }, TARGET);
  }
}
