import { STACK_SIZE } from '../../engine/chips';
import type { Cents } from '../../engine/money';
import { t } from '../../i18n';
import { contains, distance, shift, type Point } from '../geometry';
import { intentSprites, type Intent } from '../gestures/carry';
import type { Gesture } from '../interactive';
import { DEPTH, type Sprite } from '../picture';
import { gaugeArt, SCALE_AT } from './art/gauge';
import { stackArt, standing } from './art/stack';
import { available, handOver, rework, type Bench, type ChipTarget } from './bench';
import { describeRun } from './describe';
import { countAt, topOf } from './layout/gauge';
import { chipsOf, type Run } from './layout/piles';
import { hasChipsOut, withTaking } from './working';

/** This near to straight up, a pull of ten or fewer only counts chips, whatever lies under it. */
const COLUMN = 30;
/** How far a finger goes sideways to keep its number of chips. */
export const GRIP = 34;
const LEAST_RISE = 14;
/** A heading is measured over this much, so that a tremor has none. */
const HEADING_STEP = 6;
/** The chips are held beside the finger, so that it does not hide them. */
const HELD_AT = 92;

/** Cuts a handful to the height of its colour in a bet. */
export function sizeIn(bench: Bench, target: ChipTarget, chip: Cents): void {
  const count = available(bench, chip, target.bet?.stack.filter((each) => each === chip).length ?? 0);
  if (count > 0) rework(bench, (working) => ({ ...withTaking(working, { chip, count }), aim: target.id }));
}

export function take(bench: Bench, { chip, count }: Run): void {
  rework(bench, (working) => withTaking(working, { chip, count: available(bench, chip, count) }));
}

/** `counted` is the number of chips in the hand, if the dealer chose one. */
function atTarget(bench: Bench, target: ChipTarget, chip: Cents, counted: number | undefined): Intent | undefined {
  const { light, bet } = target;
  // Sizing in comes first, so that a curved path to a bet never pays it by accident.
  if (bet?.stack.includes(chip)) return { label: t('handling.sizeIn'), light, run: () => sizeIn(bench, target, chip) };
  if (!counted) return undefined;
  const working = withTaking(bench.working, { chip, count: counted });
  if (hasChipsOut(bench.working)) return { label: target.label, light, run: () => handOver(bench, target, working) };
  const run = (): void => rework(bench, () => ({ ...working, aim: bet ? target.id : null }));
  return { label: t('handling.setDown'), light, run };
}

/**
 * A drag from a tube. Straight up, it gathers more chips the farther it goes. A turn to the side keeps that number, so
 * that they can be carried. Any other path carries a handful, to be sized into a bet.
 */
export function pull(bench: Bench, chip: Cents, from: Point): Gesture {
  let [to, sampled, corner] = [from, from, from];
  let [gripped, farthest] = [false, 0];
  const rise = (point: Point): number => from.y - point.y;
  const isUpright = (point: Point): boolean => Math.abs(point.x - from.x) <= COLUMN + Math.max(0, rise(point)) * 0.3;
  const counted = (): number | undefined =>
    gripped || isUpright(to) ? available(bench, chip, countAt(chip, rise(gripped ? corner : to))) : undefined;

  function read(): Intent | undefined {
    const count = counted();
    const onGauge = Math.abs(to.x - from.x) <= COLUMN && rise(to) <= topOf({ chip, count: STACK_SIZE / 2 });
    const target = onGauge ? undefined : bench.targetAt(to);
    const there = target && atTarget(bench, target, chip, gripped ? count : undefined);
    if (there || (target && count === STACK_SIZE)) return there;
    if (!gripped && farthest > 2 * GRIP && rise(to) < LEAST_RISE && contains(bench.rack.box, to)) return undefined;
    const run = { chip, count: count ?? (contains(bench.floor, to, 20) ? available(bench, chip, 1) : 0) };
    return run.count > 0 ? { label: describeRun(run, bench.rack.set), run: () => take(bench, run) } : undefined;
  }

  return {
    move(point) {
      const before = counted();
      to = point;
      farthest = Math.max(farthest, distance(from, to));
      const aside = Math.abs(to.x - corner.x);
      gripped = gripped
        ? aside >= GRIP / 2 || rise(to) > rise(corner) + GRIP
        : rise(corner) >= LEAST_RISE && aside >= GRIP && Math.abs(to.y - corner.y) < aside * 0.8;
      if (distance(sampled, to) >= HEADING_STEP) {
        if (!gripped && isUpright(to) && Math.abs(to.y - sampled.y) >= Math.abs(to.x - sampled.x)) corner = to;
        sampled = to;
      }
      if (counted() !== undefined && counted() !== before) bench.play('chip');
    },
    release: () => read()?.run(),
    feedback() {
      const [intent, count] = [read(), counted()];
      const held = chipsOf({ chip, count: count ?? available(bench, chip, STACK_SIZE / 2) });
      const gauge = gaugeArt(chip);
      const over = { depth: DEPTH.carried + DEPTH.controls, instant: true };
      const sprites: Sprite[] = [
        { id: 'handful', ...over, ...standing(stackArt(held, bench.rack.set), shift(to, HELD_AT, 14)) },
        ...(intent ? intentSprites(intent, to) : []),
      ];
      if (!gripped && count !== undefined)
        sprites.push({
          id: 'gauge',
          art: gauge,
          ...over,
          depth: DEPTH.carried,
          ...shift(from, SCALE_AT, -gauge.height / 2),
        });
      return { sprites };
    },
  };
}
