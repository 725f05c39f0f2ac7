import { restacked } from '../../engine/chip-stacks';
import type { Cents } from '../../engine/money';
import { t } from '../../i18n';
import { buttonArt, plateArt } from '../art/controls';
import { GOLD } from '../art/pen';
import { atLeast, boxAt, centre, shift, type Box, type Point } from '../geometry';
import { carry, type Intent } from '../gestures/carry';
import { heading, type Stroke } from '../gestures/stroke';
import { combine, EMPTY_LAYER, lazyMenu, type Gesture, type Layer, type Menu } from '../interactive';
import { button } from '../layers/button';
import { DEPTH, type Sprite } from '../picture';
import type { MenuItem } from '../table';
import { CHIP_RADIUS, coloursArt, provedArt, stackArt, standing, type ChipsArt } from './art/stack';
import { available, handOver, rework, type Bench } from './bench';
import { isShortFlick } from './break-down';
import { describeProved, describeRun, describeStack } from './describe';
import { overTube } from './make-change';
import { runsOf } from './layout/piles';
import { tossable } from './toss';
import { takeMoreItem } from './tube-rack';
import { countOut, hasChipsOut, NO_WORK, undone, withoutOne, withTaking, workingChips } from './working';

/** More chips than this are not cut into piles, which would cover the table. */
const MOST_CUT = 100;
/** More chips than this do not stand against a bet. */
const MOST_BESIDE = 24;
const TAKEN_WIDTH = 66;
const TIMES = 5;

function proveItem(bench: Bench): MenuItem & Intent {
  const { proved } = bench.working;
  return {
    id: proved ? 'stack-up' : 'prove',
    label: t(proved ? 'handling.stackUp' : 'handling.prove'),
    run: () => rework(bench, (working) => ({ ...working, proved: !proved })),
  };
}

function putBackItem(bench: Bench, chip: Cents): MenuItem & Intent {
  return {
    id: `put-back-${chip}`,
    label: t('handling.putBack', { chips: describeRun({ chip, count: 1 }, bench.rack.set) }),
    run: () => rework(bench, (working) => withoutOne(working, chip)),
  };
}

/** A win at long odds would otherwise take dozens of pulls. */
function multiplyItem(bench: Bench): MenuItem {
  const { chip = 0, count = 0 } = bench.working.takings.at(-1) ?? {};
  const more = available(bench, chip, count * (TIMES - 1));
  return {
    id: 'times',
    label: t('handling.times', { times: TIMES, chips: describeRun({ chip, count }, bench.rack.set) }),
    run: () =>
      rework(bench, (working) =>
        withTaking(working, { chip, count: more }) === working
          ? working
          : withTaking(undone(working), { chip, count: count + more }),
      ),
  };
}

function carryStack(bench: Bench, from: Point): Gesture {
  let intent: Intent | undefined;
  const read = (stroke: Stroke): Intent | undefined => {
    const returned = overTube(bench, stroke.to, (chip) =>
      countOut(bench.working, chip) > 0 ? putBackItem(bench, chip) : undefined,
    );
    if (returned) return returned;
    const target = bench.targetAt(stroke.to);
    // Beside a bet, a flick stays within the bet's reach, and must not pay it.
    const flicked = isShortFlick(stroke) && heading(stroke) === 'sideways';
    if (flicked && (!target || bench.working.aim !== null)) return proveItem(bench);
    return target && { label: target.label, light: target.light, run: () => handOver(bench, target) };
  };
  const carried = carry('sum', from, (stroke) => (intent = read(stroke)));
  return tossable(bench, carried, () => {
    carried.feedback();
    return intent !== undefined;
  });
}

function stackPicture(bench: Bench, floor: Box): { art: ChipsArt; at: Point; onFloor: boolean } {
  const { working, rack } = bench;
  const chips = workingChips(working);
  const bet = working.aim === null ? undefined : bench.targetOf(working.aim)?.bet;
  if (bet && !working.proved && chips.length <= MOST_BESIDE)
    return { art: stackArt(chips, rack.set, bet.radius), at: bet.beside, onFloor: false };
  const draw = working.proved && chips.length <= MOST_CUT ? provedArt : coloursArt;
  const art = draw(chips, rack.set, CHIP_RADIUS, floor.width - 8);
  return { art, at: shift(centre(floor), 0, floor.height / 2 - 15), onFloor: true };
}

function takenSprites({ working: { taken }, rack, floor }: Bench): Sprite[] {
  if (!taken) return [];
  const at = { x: floor.x + TAKEN_WIDTH / 2 + 2, y: floor.y + floor.height - 15 };
  const chips = standing(stackArt(restacked(taken.chips), rack.set), at);
  const plate = plateArt(t('handling.taken'), 14, GOLD);
  return [
    { id: 'taken', depth: DEPTH.controls, from: taken.from, ...chips },
    { id: 'taken-name', art: plate, depth: DEPTH.controls + 1, ...shift(chips, 0, -chips.art.height / 2 - 11) },
  ];
}

/**
 * The chips that are out, as the thing `sum`. They can be carried to a target, flicked sideways to prove them, or dragged
 * to a tube to put one back. `items` are the game's own lines of their menu, such as "Pay".
 */
export function workingStack(bench: Bench, items: Menu): Layer {
  const { working, floor, rack } = bench;
  if (!hasChipsOut(working)) return EMPTY_LAYER;
  const chips = workingChips(working);
  const aside = working.taken ? TAKEN_WIDTH : 0;
  const { art, at, onFloor } = stackPicture(bench, { ...floor, x: floor.x + aside, width: floor.width - aside });
  const stack = standing(art, at);
  const height = Math.max(floor.height, Math.ceil(art.height) + 12);
  const mat = { ...floor, y: floor.y + floor.height - height, height };
  const matSprite = { id: 'sum-well', art: buttonArt('', mat.width, height, 'felt'), instant: true, ...centre(mat) };
  const out = (working.proved ? describeProved : describeStack)(chips, rack.set);
  const taken = working.taken && describeStack(restacked(working.taken.chips), rack.set);
  const own = (): MenuItem[] => [
    proveItem(bench),
    ...runsOf(chips).map(({ chip }) => putBackItem(bench, chip)),
    multiplyItem(bench),
  ];
  return {
    sprites: [
      ...(onFloor ? [{ ...matSprite, depth: DEPTH.controls - 1 }] : []),
      ...takenSprites(bench),
      ...(chips.length > 0 ? [{ id: 'sum', group: 'sum', depth: DEPTH.controls, instant: true, ...stack }] : []),
    ],
    things: [
      {
        id: 'sum',
        label: taken ? t('handling.change', { taken, chips: out }) : t('handling.out', { chips: out }),
        box: onFloor ? floor : atLeast(boxAt(stack, art.width, art.height), 48),
        unclaimed: true,
        tap: lazyMenu(() => [...items, ...(chips.length > 0 ? own() : []), takeMoreItem(bench)]),
        drag: (from) => carryStack(bench, from),
      },
    ],
  };
}

/** The buttons `undo` and `clear`, which put back the last taking or all of the chips. */
export function putBackButtons(bench: Bench, boxes: Readonly<Record<'undo' | 'clear', Box>>): Layer {
  if (!hasChipsOut(bench.working)) return EMPTY_LAYER;
  return combine([
    button('undo', t('handling.undo'), boxes.undo, 'plain', () => rework(bench, undone), { repeats: true }),
    button('clear', t('handling.clear'), boxes.clear, 'plain', () => rework(bench, () => NO_WORK)),
  ]);
}
