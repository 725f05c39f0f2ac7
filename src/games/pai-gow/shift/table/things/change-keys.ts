import { DOLLAR, formatMoney } from '../../../../../engine/money';
import { buttonArt, plateArt } from '../../../../../felt/art/controls';
import { boxAt, centre, shift, type Box } from '../../../../../felt/geometry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../../felt/interactive';
import { button } from '../../../../../felt/layers/button';
import { DEPTH } from '../../../../../felt/picture';
import { callWords } from '../../../../../i18n/table-language';
import type { Layout } from '../../../table/layout/layout';
import type { Job } from '../../procedure/state';
import { MOST_DIGITS } from '../draft';
import { spotsOf } from '../spots';
import { editDesk, word, type ShiftView } from '../view';

const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', 'erase', '0', 'call'] as const;
const KEY = { width: 78, height: 60, gap: 5 } as const;

export function keyBox(layout: Layout, key: string): Box {
  const { right } = spotsOf(layout);
  const index = KEYS.findIndex((each) => each === key);
  const first = { x: centre(right).x - KEY.width - KEY.gap, y: right.y + 86 };
  const at = shift(first, (index % 3) * (KEY.width + KEY.gap), Math.floor(index / 3) * (KEY.height + KEY.gap));
  return boxAt(at, KEY.width, KEY.height);
}

/** The keys on which the amount of a buy-in is typed, once they have been asked for. */
export function changeKeys(view: ShiftView, job: Job): Layer {
  const { layout, draft } = view;
  const amount = draft.desk?.amount ?? null;
  if (amount === null || !job.cash) return EMPTY_LAYER;
  const { right } = spotsOf(layout);
  const type = (typed: string): void => {
    view.play('click');
    editDesk(view, { amount: typed.replace(/^0+/, '').slice(0, MOST_DIGITS) });
  };
  const call = (): void => {
    if (amount === '') return;
    editDesk(view, { amount: null });
    view.send({ type: 'call-change', sum: Number(amount) * DOLLAR });
  };
  const shown = formatMoney(Number(amount) * DOLLAR);
  const keys = KEYS.map((key) => {
    const [id, box] = [`key-${key}`, keyBox(layout, key)];
    if (key === 'call') return button(id, word('button.call'), box, 'primary', call);
    if (key === 'erase')
      return button(id, word('button.erase'), box, 'plain', () => type(amount.slice(0, -1)), { repeats: true });
    return button(id, key, box, 'plain', () => type(amount + key), { repeats: true });
  });
  const display = boxAt({ x: centre(right).x, y: right.y + 28 }, right.width - 20, 44);
  const frame = {
    sprites: [
      {
        id: 'keys',
        art: buttonArt('', right.width, right.height, 'felt'),
        depth: DEPTH.controls - 5,
        ...centre(right),
      },
      { id: 'amount', art: plateArt(shown, 30), depth: DEPTH.controls, instant: true, ...centre(display) },
    ],
    things: [{ id: 'amount', label: word('thing.amount', { amount: shown }), box: display, tap: () => undefined }],
  };
  return combine([frame, ...keys]);
}

/** The button that brings those keys out, and puts them away. It is there whenever cash is. */
export function changeButton(view: ShiftView, job: Job): Layer {
  if (!job.cash || job.heldOut) return EMPTY_LAYER;
  const { left } = spotsOf(view.layout);
  const box = boxAt({ x: centre(left).x, y: left.y + left.height - 32 }, 190, 60);
  const { label, meaning } = callWords('paiGow.call.change');
  const open = typeof view.draft.desk?.amount === 'string';
  const toggle = (): void => editDesk(view, { amount: open ? null : '' });
  return button('change', label, box, 'plain', toggle, { detail: meaning });
}
