import { IVORY, NIGHT } from '../../../../felt/art/pen';
import { centre, clamp, type Box } from '../../../../felt/geometry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { button } from '../../../../felt/layers/button';
import { DEPTH } from '../../../../felt/picture';
import { betAt, type Request } from '../../procedure/state';
import { lineArt, panelArt, tailArt } from '../art/furniture';
import { cellOf } from '../layout/board';
import { columns, rows, splitNamed } from '../layout/split-box';
import { boardOf, moveItem, type TableView } from '../view';
import { spotName, word } from '../words';

const BUBBLE = { width: 330, height: 104 };
const TAIL = 14;
const RIM = 8;
const BUBBLE_DEPTH = DEPTH.controls - 10;

/** Above its bet where there is room, and otherwise below. */
export function bubbleBox(view: TableView, request: Request): Box {
  const { box } = cellOf(boardOf(view), request.spot);
  const { area } = view.layout;
  const x = clamp(centre(box).x - BUBBLE.width / 2, area.x, area.x + area.width - BUBBLE.width);
  const above = box.y - TAIL - BUBBLE.height;
  return { ...BUBBLE, x, y: above >= area.y ? above : box.y + box.height + TAIL };
}

/** What a player asks after a void round. It stays until the dealer answers. */
export function request(view: TableView): Layer {
  const { request: asked } = view.state;
  if (!asked) return EMPTY_LAYER;
  const { spot, kind, to } = asked;
  const box = bubbleBox(view, asked);
  const bet = cellOf(boardOf(view), spot).box;
  const inner = { x: box.x + RIM, y: box.y + RIM, width: box.width - 2 * RIM, height: box.height - 2 * RIM };
  const { line, answers } = splitNamed(rows, inner, { line: 42, answers: 46 });
  const boxes = splitNamed(columns, answers, { allow: 1, refuse: 1 }, RIM);
  const words = word(`request.${kind}`, { name: spotName(to.spot), sum: to.sum });
  const player = (betAt(view.state, spot)?.player ?? 0) + 1;
  const above = box.y < bet.y;
  const tail = { x: centre(bet).x, y: above ? bet.y - 7 : box.y - 7, angle: above ? 0 : Math.PI };
  const label = word('thing.request', { player, name: spotName(spot), words });
  const answer = (type: 'allow' | 'refuse'): Layer =>
    button(type, word(`button.${type}`), boxes[type], 'plain', moveItem(view, { type, spot }).run);
  return combine([
    {
      sprites: [
        { id: 'request', art: panelArt(box, IVORY), depth: BUBBLE_DEPTH, ...centre(box) },
        { id: 'request-tail', art: tailArt, depth: BUBBLE_DEPTH + 1, ...tail },
        { id: 'request-words', art: lineArt(words, 19, NIGHT, line), depth: BUBBLE_DEPTH + 1, ...centre(line) },
      ],
      things: [{ id: 'request', label, box: line, tap: () => undefined }],
    },
    answer('allow'),
    answer('refuse'),
  ]);
}
