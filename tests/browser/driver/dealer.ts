import { along, distance, shift, type Point } from '../../../src/felt/geometry';
import type { MoveOf, PaiGowMove } from '../../../src/games/pai-gow/procedure/moves';
import { formatCard } from '../../../src/games/pai-gow/rules/cards';
import { stakeId } from '../../../src/games/pai-gow/table/selectors';
import { countOut } from '../../games/pai-gow/table/menus';
import { middleOf, type Hand } from './hand';
import type { RoundInPage } from './round-in-page';

/** Turns moves into the gestures that make them. */
export class Dealer {
  gestures = 0;
  /** How far each stroke strays from its line and runs past its turns, in CSS pixels. */
  wobble = 0;

  constructor(
    private readonly table: RoundInPage,
    private readonly hand: Hand,
  ) {}

  /** Deals perfectly to the end of the round, or until a move that `stop` picks is due. */
  async dealUntil(stop: (move: PaiGowMove) => boolean = () => false): Promise<void> {
    for (let run = this.table.dueTogether(); run[0] && !stop(run[0]); run = this.table.dueTogether()) {
      await this.make(...run);
    }
  }

  /** Makes one move, or a run of deals or of shakes as a single stroke. */
  async make(...run: PaiGowMove[]): Promise<void> {
    const [first] = run;
    if (!first) return;
    if (first.type === 'wait') return this.table.wait();
    if (first.type === 'deal') await this.sweep(run.flatMap((move) => (move.type === 'deal' ? [move.slot] : [])));
    else if (first.type === 'shake') await this.shake(run);
    else await this.gesture(first);
    for (const move of run) this.table.note(move);
  }

  async tap(id: string): Promise<void> {
    await this.stroke([await this.table.at(id)]);
  }

  /** Confirms the chips that are counted out: by the tray's button, or by carrying them where it is not aimed. */
  async spend(move: MoveOf<'pay' | 'commission' | 'house-bet'>): Promise<void> {
    const { bank, showing } = this.table.state;
    if (move.type === 'commission')
      return move.place === bank?.place ? this.drag('sum', 'marker') : this.tap('commission');
    const carried = move.type === 'pay' && move.bet && (move.bet === 'envy' || showing !== move.place);
    return carried ? this.drag('sum', stakeId(move)) : this.tap('pay');
  }

  async stroke(path: readonly Point[]): Promise<void> {
    await this.hold(path);
    await this.hand.up();
  }

  /** A stroke that leaves the finger down. */
  async hold([start, ...rest]: readonly Point[]): Promise<void> {
    if (!start) return;
    this.gestures++;
    await this.hand.down(start);
    let from = start;
    for (const to of rest) {
      const steps = this.wobble ? Math.ceil(distance(from, to) / 70) + 1 : 2;
      for (let step = 1; step < steps; step++) {
        const stray = Math.min(this.wobble, distance(from, to) / 6);
        await this.hand.move(
          shift(along(from, to, step / steps), Math.cos(step * 2.6) * stray * 1.5, Math.sin(step * 1.9) * stray),
        );
      }
      await this.hand.move(to);
      from = to;
    }
  }

  private async press(selector: string): Promise<void> {
    await this.stroke([await middleOf(this.table.page, selector)]);
  }

  private async drag(id: string, onto: string): Promise<void> {
    const [from, to] = [await this.table.at(id), await this.table.at(onto)];
    const past = this.wobble ? [along(from, to, 1 + this.wobble / distance(from, to))] : [];
    await this.stroke([from, ...past, shift(to, this.wobble / 3, 0)]);
  }

  private async flick(id: string, x: number, y: number): Promise<void> {
    const from = await this.table.at(id);
    await this.stroke([from, shift(from, x + this.wobble / 4, y + this.wobble / 4)]);
  }

  private async sweep(slots: readonly number[]): Promise<void> {
    if (slots.length === 1) return this.tap(`stack-${slots[0]}`);
    const [left, right] = [await this.table.at('stack-0'), await this.table.at('stack-6')];
    const turns = slots.filter((slot, i) => i === 0 || i === slots.length - 1 || slot === slots[i + 1]);
    const past = (slot: number): number => (slot % 6 === 0 ? Math.sign(slot - 3) * this.wobble * 2 : 0);
    await this.stroke(turns.map((slot) => shift(along(left, right, slot / 6), past(slot), 0)));
  }

  private async shake(run: readonly PaiGowMove[]): Promise<void> {
    const from = await this.table.at('cup');
    const shakes = run.flatMap((move) => (move.type === 'shake' ? [shift(from, -20, -80), from] : []));
    const last = run.at(-1);
    const onto = last?.type === 'put-away' ? 'saucer' : last?.type === 'hand-cup' && `place-${last.place}`;
    await this.stroke([from, ...shakes, ...(onto ? [await this.table.at(onto)] : [])]);
  }

  private async choose(id: string, item: string): Promise<void> {
    await this.tap(id);
    await this.press(`[data-item="${item}"]`);
  }

  private async gesture(move: PaiGowMove): Promise<void> {
    switch (move.type) {
      case 'shuffle':
        if (move.move === 'riffle') return this.flick('deck', 70, 0);
        if (move.move === 'strip') return this.flick('deck', 0, 60);
        await this.choose('deck', move.move);
        return this.table.page.keyboard.press('Escape');
      case 'cut':
        return this.flick('deck', 0, -50);
      case 'spread':
        return this.flick('deck', 70, 0);
      case 'discard':
        return this.drag('deck', 'holder');
      case 'push':
        return this.flick(`stack-${move.slot}`, 0, -42);
      case 'turn':
        return this.flick(`stack-${move.slot}`, -40, 10);
      case 'square':
        return this.flick(`stack-${move.slot}`, 0, 40);
      case 'set-down':
        return this.flick('cup', -40, 0);
      case 'lift-lid':
        return this.flick('lid', 30, -60);
      case 'cover':
        return this.drag('lid', 'cup');
      case 'put-away':
        return this.drag('cup', 'saucer');
      case 'load':
        return this.drag('deck', 'machine');
      case 'press':
        return this.tap('button');
      case 'call':
        return this.press(`[data-call="${move.call}"]`);
      case 'call-number':
        await this.tap(this.table.state.scenario.shuffle === 'hand' ? 'dice' : 'display');
        return this.press(`[data-key="${move.number}"]`);
      case 'deliver':
        return this.drag(`stack-${move.slot}`, `place-${move.place}`);
      case 'deliver-packet':
        return this.drag('packet', `place-${move.place}`);
      case 'refuse':
        return this.choose(`bet-${move.place}`, 'refuse');
      case 'collect':
        return this.drag(`hand-${move.place}`, 'holder');
      case 'gather':
        return this.drag('hand-0', 'holder');
      case 'open':
        return this.flick(`hand-${move.place}`, 0, move.place === 0 ? -50 : 50);
      case 'set':
        for (const card of move.low) await this.tap(`card-${formatCard(card)}`);
        return this.tap('set');
      case 'take':
        return this.drag(stakeId(move), 'chip-500');
      case 'pool':
        return this.drag(stakeId(move), 'pool');
      case 'tie':
        return this.tap('push');
      case 'pay':
      case 'commission':
      case 'house-bet':
        for (const id of countOut(move.sum)) await this.tap(id);
        return this.spend(move);
      case 'allow-bank':
        return this.drag('marker', `request-${move.place}`);
      case 'refuse-bank':
        return this.flick(`request-${move.place}`, 0, -50);
      case 'offer-cut':
        return this.drag('deck', 'marker');
      case 'hand-cup':
        return this.drag('cup', `place-${move.place}`);
      case 'stop':
        return this.flick('reach', 0, 40);
      case 'ask-wait':
        return this.flick(`player-${move.place}`, 0, 40);
      case 'help':
        return this.drag(`hand-${move.place}`, 'hand-0');
      case 'move-bank':
        return this.drag(`hand-${this.table.state.bank?.place}`, 'hand-0');
      case 'clear-pool':
        return this.drag('pool', 'marker');
      case 'count':
        return this.flick(`hand-${move.place}`, move.place > 3 ? 50 : -50, 0);
      case 'envy':
        return this.drag('envy', `place-${move.place}`);
      case 'offer':
        return this.drag(`hand-${move.from}`, `hand-${move.place}`);
      case 'deal':
      case 'shake':
      case 'wait':
        return this.make(move);
    }
  }
}
