import type { Game, Move, RoundState } from '../../src/engine/game';
import { Finger } from '../../src/felt/finger';
import { centre, distance, pointBetween, type Point } from '../../src/felt/geometry';
import { idleDrag, type IdleDrag } from '../../src/felt/idle-drag';
import type { Interactive, Layer } from '../../src/felt/interactive';
import type { MenuItem } from '../../src/felt/table';
import type { Sized, TableDefinition, View } from '../../src/felt/table-definition';

const FRAME_MS = 16;

export type Size = readonly [width: number, height: number];

/** Any game's whole table without a browser: the real table definition, finger and engine. */
export class TableHarness<State extends RoundState, M extends Move, Layout extends Sized, Draft> {
  readonly moves: M[] = [];
  menu: readonly MenuItem[] = [];
  view: View<State, M, Layout, Draft>;
  /** Why the last drag did nothing, if it did nothing. */
  idle: IdleDrag | undefined;
  private beforeDrag: View<State, M, Layout, Draft> | undefined;
  private composed: Layer | undefined;
  private time = 0;
  readonly finger = new Finger({
    layer: () => this.layer,
    unit: () => this.view.layout.unit,
    activate: (id) => this.activate(id),
    dragged: (drag) => (this.idle = idleDrag(drag, this.beforeDrag ?? this.view, this.view)),
  });

  constructor(
    private readonly game: Pick<Game<never, never, State, M>, 'step' | 'due'>,
    private readonly definition: TableDefinition<State, M, Layout, Draft>,
    state: State,
    size: Size,
    saved: unknown = null,
  ) {
    this.view = {
      state,
      move: undefined,
      layout: definition.layOut(...size),
      options: { seatNumbers: false, animate: false, muted: true, interactive: true, renderer: 'canvas' },
      draft: definition.readDraft(saved, state),
      send: (move) => this.send(move),
      edit: (change) => this.update({ draft: change(this.view.draft) }),
      play: () => undefined,
      openKeypad: () => undefined,
    };
  }

  get layer(): Layer {
    return (this.composed ??= this.definition.compose(this.view));
  }

  get due(): M | undefined {
    return this.game.due(this.view.state)[0];
  }

  send(move: M): State {
    const { clock, wakeAt } = this.view.state;
    const state = this.game.step(this.view.state, { ...move, at: move.type === 'wait' ? (wakeAt ?? clock) : clock });
    this.moves.push(move);
    this.update({ state, move, draft: this.definition.readDraft(this.view.draft, state) });
    return state;
  }

  /** Turns on what a Guided round shows. */
  coached(): this {
    this.update({ options: { ...this.view.options, seatNumbers: true, coached: true } });
    return this;
  }

  until(type: M['type']): this {
    for (let move = this.due; move && move.type !== type; move = this.due) this.send(move);
    return this;
  }

  thing(id: string): Interactive {
    const thing = this.layer.things.find((each) => each.id === id);
    if (!thing) throw new Error(`There is no ${id} on the table.`);
    return thing;
  }

  at(id: string): Point {
    return centre(this.thing(id).box);
  }

  /** Does what the keyboard does. */
  activate(...ids: string[]): void {
    for (const id of ids) {
      const { tap } = this.thing(id);
      if (typeof tap === 'function') tap();
      else this.menu = [...tap];
    }
  }

  /** Picks lines from the menu that is open. */
  choose(...lines: string[]): void {
    for (const line of lines) {
      const item = this.menu.find((each) => each.id === line);
      if (!item) throw new Error(`The menu has no ${line}.`);
      if ('items' in item) this.menu = item.items;
      else item.run();
    }
  }

  /** Taps a thing, then picks lines from its menu. */
  pick(id: string, ...lines: string[]): void {
    this.stroke([this.at(id)]);
    this.choose(...lines);
  }

  /** Puts a finger down and drags it through some points, `step` units at a time. */
  hold([start, ...rest]: readonly Point[], step: number = 12): Point {
    let from = start ?? { x: 0, y: 0 };
    this.beforeDrag = this.view;
    this.finger.down(1, from);
    for (const to of rest) {
      const steps = Math.max(1, Math.ceil(distance(from, to) / step));
      for (let i = 1; i <= steps; i++) this.finger.move(1, pointBetween(from, to, i / steps));
      from = to;
    }
    return from;
  }

  stroke(path: readonly Point[], step?: number, pause: number = 1000): void {
    this.lift(this.hold(path, step), pause);
  }

  /** A straight drag at a steady speed, in table units for each millisecond. The finger rests for `rest` before it lifts. */
  swipe(from: Point, to: Point, speed: number, rest: number = 0): void {
    this.hold([from]);
    const steps = Math.ceil(distance(from, to) / speed / FRAME_MS);
    for (let i = 1; i <= steps; i++) this.finger.move(1, pointBetween(from, to, i / steps), (this.time += FRAME_MS));
    this.lift(to, rest);
  }

  /** `pause` is the time since the finger was last lifted. */
  lift(at: Point, pause: number): void {
    this.finger.up(1, at, (this.time += pause));
  }

  private update(change: Partial<View<State, M, Layout, Draft>>): void {
    this.view = { ...this.view, ...change };
    this.composed = undefined;
  }
}
