import { GOLD } from '../../../../felt/art/pen';
import { centre, type Box } from '../../../../felt/geometry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { DEPTH } from '../../../../felt/picture';
import { t } from '../../../../i18n';
import type { MoveOf } from '../../procedure/phases';
import { FACES, SIZES } from '../../rules/spots';
import { displayArt, keyArt, lineArt, panelArt } from '../art/furniture';
import { DICE, emptyPad, type Pad } from '../draft';
import { layPad, PAD_KINDS, SUMS, type PadKind } from '../layout/pad';
import { moveItem, type TableView } from '../view';
import { word } from '../words';

const PAD_DEPTH = DEPTH.controls + 20;

interface Key {
  readonly id: string;
  readonly cap: string | number;
  readonly label?: string;
  readonly down?: boolean;
  readonly repeats?: boolean;
  readonly tap: () => void;
}

function key({ id, cap, label = String(cap), down = false, repeats, tap }: Key, box: Box, depth: number): Layer {
  return {
    sprites: [{ id, art: keyArt(cap, box, down), depth, ...centre(box) }],
    things: [{ id, label, box, tap, repeats }],
  };
}

function setPad(view: TableView, pad: Pad | null): void {
  view.play('click');
  view.edit((draft) => ({ ...draft, pad, asked: null }));
}

export function togglePad(view: TableView, kind: PadKind): void {
  setPad(view, view.draft.pad?.kind === kind ? null : emptyPad(kind, view.state));
}

/** The move on a pad, once every part of it has been chosen. */
function moveOf({ kind, faces, total, size }: Pad): MoveOf<PadKind> | null {
  if (faces.length < DICE) return null;
  if (kind === 'key') return { type: 'key', faces };
  return total !== null && size !== null ? { type: 'announce', faces, total, size } : null;
}

function keysOf(view: TableView, pad: Pad): Key[] {
  const set = (change: Partial<Pad>) => (): void => setPad(view, { ...pad, ...change });
  const choice = (id: string, cap: string, name: string, down: boolean, change: Partial<Pad>): Key => ({
    id,
    cap,
    down,
    label: down ? word('pad.chosen', { name }) : name,
    tap: set(change),
  });
  const move = moveOf(pad);
  const confirm = word(`pad.confirm.${pad.kind}`);
  return [
    ...FACES.map((face) => ({
      id: `face-${face}`,
      cap: face,
      label: word('pad.face', { face }),
      repeats: true,
      tap: set({ faces: [...pad.faces, face].slice(0, DICE) }),
    })),
    { id: 'back', cap: word('button.undo'), repeats: true, tap: set({ faces: pad.faces.slice(0, -1) }) },
    ...SUMS.map((total) =>
      choice(`sum-${total}`, String(total), word('pad.total', { total }), pad.total === total, { total }),
    ),
    ...SIZES.map((size) => {
      const name = t(`sicBo.size.${size}`);
      return choice(`size-${size}`, name, name, pad.size === size, { size });
    }),
    {
      id: 'confirm',
      cap: confirm,
      label: move ? confirm : word(`pad.unready.${pad.kind}`),
      down: move !== null,
      tap: () => move && moveItem(view, move).run(),
    },
    { id: 'close', cap: t('close'), tap: () => setPad(view, null) },
  ];
}

/** Nothing on a pad is filled in for the trainee: not the total from the dice, nor Small or Big from the total. */
function openPad(view: TableView, pad: Pad): Layer {
  const { panel, title, display, keys } = layPad(view.layout, pad.kind);
  const heading = lineArt(word(`pad.title.${pad.kind}`), title.height * 0.38, GOLD, title);
  const entered = word('pad.entered', { count: pad.faces.length, faces: pad.faces });
  return combine([
    {
      sprites: [
        { id: `pad-${pad.kind}`, art: panelArt(panel), depth: PAD_DEPTH, ...centre(panel) },
        { id: 'pad-title', art: heading, depth: PAD_DEPTH + 1, ...centre(title) },
        { id: 'pad-display', art: displayArt(pad.faces, display), depth: PAD_DEPTH + 1, ...centre(display) },
      ],
      things: [{ id: 'pad-display', label: entered, box: display, tap: () => undefined }],
    },
    ...keysOf(view, pad).flatMap((each) => {
      const box = keys.get(each.id);
      return box ? [key({ ...each, id: `pad-${each.id}` }, box, PAD_DEPTH + 1)] : [];
    }),
  ]);
}

/** The keys that open each pad and put the lights out. An open pad comes straight after its key, for the keyboard. */
export function resultConsole(view: TableView): Layer {
  const { pad } = view.draft;
  const boxes = view.layout.console;
  const finish = { id: 'finish', cap: word('button.finish'), tap: moveItem(view, { type: 'finish' }).run };
  return combine([
    ...PAD_KINDS.flatMap((id) => {
      const opener = { id, cap: word(`button.${id}`), down: pad?.kind === id, tap: () => togglePad(view, id) };
      return [key(opener, boxes[id], DEPTH.controls), pad?.kind === id ? openPad(view, pad) : EMPTY_LAYER];
    }),
    key(finish, boxes.finish, DEPTH.controls),
  ]);
}
