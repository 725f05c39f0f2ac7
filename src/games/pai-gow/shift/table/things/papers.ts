import { chipSetOf } from '../../../../../engine/chips';
import { formatMoney } from '../../../../../engine/money';
import { captionArt, plateArt } from '../../../../../felt/art/controls';
import { colourName } from '../../../../../felt/chips/describe';
import { boxAt, centre, shift, type Box, type Point } from '../../../../../felt/geometry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../../felt/interactive';
import { DEPTH } from '../../../../../felt/picture';
import type { Job, Paper, Signer } from '../../procedure/state';
import { FORM, formArt, IDENTITY_CARD, identityArt, PEN, penArt, type Form } from '../art/paper';
import { paperInFront } from '../draft';
import { movable, type Drop } from '../movable';
import { around, spotsOf, staffBox } from '../spots';
import { choice, dayName, editDesk, word, type Choice, type ShiftView } from '../view';

/** The scale of a paper at the side, when it is alone there and when it is not. */
const [ALONE, SHARING] = [0.8, 0.52];

const SIGNERS: Readonly<Partial<Record<Paper['kind'], readonly Signer[]>>> = {
  fill: ['cashier', 'guard', 'dealer', 'floor'],
  credit: ['dealer', 'floor', 'guard', 'cashier'],
  notice: ['floor', 'guard'],
};

function formOf({ state }: ShiftView, { id, kind, table, lines, total, signed }: Paper): Form {
  const set = chipSetOf(state.house);
  const sums = lines.map(
    ({ chip, sum }) => [word('form.chips', { chip, colour: colourName(chip, set) }), formatMoney(sum)] as const,
  );
  const counting = lines.findIndex(({ chip }) => chip === state.shift.job?.counted.at(-1));
  const [wrong, right] = ['original', 'corrected'].map((copy) =>
    state.shift.job?.papers.find((each) => each.id === copy),
  );
  const error =
    wrong &&
    right &&
    ([
      [word('form.said'), formatMoney(wrong.total)],
      [word('form.found'), formatMoney(right.total)],
    ] as const);
  const dated = [word('form.day'), dayName(state.shift.today)] as const;
  return {
    title: word(`form.title.${kind}`),
    copy: id === kind ? '' : word(`form.copy.${id}`),
    colour: id === 'duplicate' ? 'yellow' : id === 'notice' || id === 'corrected' ? 'pink' : 'white',
    lines: [[word('form.table'), String(table)], ...(lines.length > 0 ? sums : [dated, ...(error ?? [])])],
    ...(lines.length > 0 && { total: [word('form.total'), formatMoney(total)] as const }),
    ...(counting >= 0 && { following: counting + 1 }),
    signatures: (SIGNERS[kind] ?? ['dealer', 'floor']).map((signer) => ({
      role: word(`form.signer.${signer}`),
      signed: signed.includes(signer),
    })),
  };
}

function readAloud({ title, copy, lines, total, signatures }: Form): string {
  const signed = signatures.filter((each) => each.signed).map(({ role }) => role);
  return word('thing.paper', {
    case: signed.length > 0 ? 'signed' : 'unsigned',
    name: `${title} ${copy}`.trim(),
    lines: [...lines, ...(total ? [total] : [])].map((line) => line.join(': ')),
    signed,
  });
}

function sign(view: ShiftView, { id }: Paper): Choice {
  const name = word(`form.copy.${id}`);
  return { ...choice(view, 'sign', { type: 'sign', paper: id }, { name }), id: `sign-${id}` };
}

function filing(view: ShiftView, job: Job, { id: paper }: Paper): Drop[] {
  const { layout } = view;
  const { slot, guard } = spotsOf(layout);
  const toGuard = choice(view, 'to-guard', { type: 'file', paper, to: 'security' });
  return [
    { box: around(slot), choice: choice(view, 'file-box', { type: 'file', paper, to: 'box' }) },
    { box: layout.rack, choice: choice(view, 'file-rack', { type: 'file', paper, to: 'rack' }) },
    ...(job.security ? [{ box: around(staffBox(layout, guard)), choice: toGuard }] : []),
  ];
}

/** One paper lies in the middle at full size. The others lie smaller on whichever side is free, and a tap picks one up. */
function boxesOf(view: ShiftView, job: Job): Box[] {
  const { left, middle, right } = spotsOf(view.layout);
  const front = paperInFront(job, view.draft);
  const others = job.papers.filter((paper) => paper !== front);
  const side = centre(front?.kind === 'credit' ? left : right);
  const scale = others.length > 1 ? SHARING : ALONE;
  return job.papers.map((paper) => {
    if (paper === front) return boxAt(centre(middle), FORM.width, FORM.height);
    const at = shift(side, (others.indexOf(paper) - (others.length - 1) / 2) * (FORM.width * scale + 10), -14);
    return boxAt(at, FORM.width * scale, FORM.height * scale);
  });
}

function sheet(view: ShiftView, job: Job, paper: Paper, box: Box): Layer {
  const [id, form] = [`paper-${paper.id}`, formOf(view, paper)];
  const scale = box.width / FORM.width;
  const name = word(`form.copy.${paper.id}`);
  const drops = filing(view, job, paper);
  const items = [sign(view, paper), ...drops.map((drop) => drop.choice)];
  const thing = movable({ id, label: readAloud(form), title: name, box, drops, items });
  const read = (): void => editDesk(view, { paper: paper.id });
  const from = job.security ? 'guard' : 'floor';
  const plate = { id: `${id}-name`, group: id, art: plateArt(name, 16), depth: DEPTH.cards + 2 };
  const hint = { ...plate, id: `${id}-hint`, art: captionArt(word('print.tapToRead'), 14) };
  const below = (by: number): Point => shift(centre(box), 0, box.height / 2 + by);
  return {
    sprites: [
      { id, group: id, art: formArt(form), depth: DEPTH.cards + 1, scaleX: scale, scaleY: scale, from, ...centre(box) },
      ...(scale < 1
        ? [
            { ...plate, ...below(15) },
            { ...hint, ...below(36) },
          ]
        : []),
    ],
    things: [scale < 1 ? { ...thing, tap: read } : thing],
  };
}

/** The papers on the felt, and the pen. Carrying the pen to a paper signs it. */
export function papers(view: ShiftView, job: Job): Layer {
  // Once it is signed, the seal is on the bag.
  if (job.papers.every(({ id, signed }) => id === 'label' && signed.includes('dealer'))) return EMPTY_LAYER;
  const boxes = boxesOf(view, job);
  const laid = job.papers.flatMap((paper, index) => (boxes[index] ? [{ paper, box: boxes[index] }] : []));
  const at = spotsOf(view.layout).pen;
  const pen = movable({
    id: 'pen',
    label: word('name.pen'),
    box: boxAt(at, PEN.width, PEN.height + 20),
    drops: laid.map(({ paper, box }) => ({ box, choice: sign(view, paper) })),
  });
  return combine([
    ...laid.map(({ paper, box }) => sheet(view, job, paper, box)),
    { sprites: [{ id: 'pen', group: 'pen', art: penArt, depth: DEPTH.props, ...at }], things: [pen] },
  ]);
}

/** A player's identity card. They take it back once the dealer brings out chips. */
export function identityCard(view: ShiftView, { identity, outgoing, done, place }: Job): Layer {
  if (!identity || outgoing || done.includes('handed')) return EMPTY_LAYER;
  const at = centre(spotsOf(view.layout).right);
  const [born, today] = [dayName(identity.born), dayName(view.state.shift.today)];
  const art = identityArt(word('form.identity'), [word('form.born'), born]);
  const { width, height } = IDENTITY_CARD;
  const plate = plateArt(word('print.today', { today }), 18);
  const ofAge = { id: 'of-age', art: plateArt(word('print.ofAge'), 18), depth: DEPTH.cards };
  return {
    sprites: [
      { id: 'identity', art, depth: DEPTH.cards, from: `player-${place}`, ...at },
      ...(view.options.coached && done.includes('allowed') ? [{ ...ofAge, ...shift(at, 0, -height / 2 - 22) }] : []),
      { id: 'today', art: plate, depth: DEPTH.cards, ...shift(at, 0, height / 2 + 22) },
    ],
    things: [
      {
        id: 'identity',
        label: word('thing.identity', { born, today }),
        box: boxAt(at, width, height),
        tap: () => undefined,
      },
    ],
  };
}
