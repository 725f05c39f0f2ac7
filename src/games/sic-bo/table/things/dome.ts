import type { Throw } from '../../../../engine/dice';
import { lightArt } from '../../../../felt/art/controls';
import { centre, contains, shift, type Box } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { heading, travel } from '../../../../felt/gestures/stroke';
import { combine, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { claspArt, closeUpArt, domeArt, lidArt, shakerArt } from '../art/dome';
import type { Layout } from '../layout/layout';
import { moveItem, type TableView } from '../view';
import { word } from '../words';

/** How far the lid must travel to be off, and the handle to be pressed. */
const LIFT = 45;
const PRESS = 14;
const RESTING_SCALE = 0.76;

export function domeSprite({ dome }: Layout, dice: Throw | null): Sprite {
  return { id: 'dome', art: domeArt(dice), depth: DEPTH.props, ...centre(dome) };
}

export function lidSprite({ dome, lidRest }: Layout, covered: boolean): Sprite {
  const scale = covered ? 1 : RESTING_SCALE;
  const at = centre(covered ? dome : lidRest);
  return { id: 'lid', group: 'lid', art: lidArt, depth: DEPTH.props + 2, scaleX: scale, scaleY: scale, ...at };
}

/** The dice, large. A bad throw is drawn as it lies, and nothing on the screen points it out. */
export function closeUp(layout: Layout, dice: Throw, tap: Interactive['tap']): Layer {
  const box = layout.closeUp;
  const [first = 0, second = 0, last = 0] = dice.faces;
  const inDome = { ...centre(layout.dome), scaleX: 0.2, scaleY: 0.2, alpha: 0 };
  const label = word('thing.dice', { case: dice.lie, faces: dice.faces, first, second, last });
  return {
    sprites: [
      { id: 'dice', art: closeUpArt(dice, box), depth: DEPTH.props - 1, from: inDome, exit: inDome, ...centre(box) },
    ],
    things: [{ id: 'dice', label, box, tap }],
  };
}

function menuOf(view: TableView): MenuItem[] {
  return [
    moveItem(view, { type: 'cover' }),
    ...[0, 1].map((side) => ({
      ...moveItem(view, { type: 'clasp', side }, word(side === 0 ? 'move.clasp0' : 'move.clasp1')),
      stay: true,
    })),
    { ...moveItem(view, { type: 'press' }, word('move.press', { case: view.state.house.shaker })), stay: true },
    moveItem(view, { type: 'lift-lid' }),
  ];
}

function lid(view: TableView): Layer {
  const { dome: box, lidRest } = view.layout;
  const { covered, dice } = view.state.dome;
  const light = { id: 'target', art: lightArt(box.width + 10, box.height + 10), depth: DEPTH.light, ...centre(box) };
  const drag: Interactive['drag'] = (from) =>
    carry('lid', from, (stroke) => {
      if (covered) return travel(stroke) > LIFT ? moveItem(view, { type: 'lift-lid' }) : undefined;
      return contains(box, stroke.to, 20) ? { ...moveItem(view, { type: 'cover' }), light } : undefined;
    });
  const tap = menuOf(view);
  return {
    sprites: [domeSprite(view.layout, covered ? null : dice), lidSprite(view.layout, covered)],
    things: [
      {
        id: 'lid',
        label: word('thing.lid', { case: covered ? 'on' : 'off' }),
        box: covered ? box : lidRest,
        tap,
        drag,
      },
      ...(covered ? [] : [{ id: 'dome', label: word('thing.dome'), box, tap }]),
    ],
  };
}

function clasp(view: TableView, box: Box, side: number): Layer {
  const id = `clasp-${side}`;
  const fastened = view.state.dome.clasps[side] ?? false;
  const inwards = side === 0 ? 1 : -1;
  const angle = inwards * (fastened ? 0.72 : -0.85);
  const label = word('thing.clasp', {
    case: fastened ? 'fastened' : 'open',
    side: word(side === 0 ? 'side0' : 'side1'),
  });
  return {
    sprites: [{ id, art: claspArt, depth: DEPTH.props + 3, angle, ...shift(centre(box), inwards * 10, 6) }],
    things: [{ id, label, box, tap: moveItem(view, { type: 'clasp', side }).run }],
  };
}

export function shakerSprite({ layout, state }: TableView): Sprite {
  const { shaker } = state.house;
  const art = shakerArt(shaker === 'electric', word(`print.shaker.${shaker}`));
  return { id: 'shaker', art, depth: DEPTH.props + 1, ...centre(layout.shaker) };
}

function shaker(view: TableView): Layer {
  const press = moveItem(view, { type: 'press' }, word('move.press', { case: view.state.house.shaker }));
  const drag: Interactive['drag'] = (from) =>
    carry('shaker', from, (stroke) => (heading(stroke) === 'down' && travel(stroke) > PRESS ? press : undefined));
  return {
    sprites: [shakerSprite(view)],
    things: [{ id: 'shaker', label: press.label, box: view.layout.shaker, tap: press.run, repeats: true, drag }],
  };
}

export function dome(view: TableView): Layer {
  return combine([lid(view), ...view.layout.clasps.map((box, side) => clasp(view, box, side)), shaker(view)]);
}
