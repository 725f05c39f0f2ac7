import { formatMoney } from '../../../../engine/money';
import { plateArt } from '../../../../felt/art/controls';
import { noteArt } from '../../../../felt/art/notes';
import { boxAt, centre, shift } from '../../../../felt/geometry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { DEALER, SEATS, type History, type PaiGowState } from '../../procedure/state';
import { FORTUNE_HANDS, type Fortune } from '../../rules/fortune';
import { boardArt, type Line } from '../art/boards';
import { SIGN } from '../art/furniture';
import { PLACARDS, type Placard } from '../draft';
import { highBox, placeAt, seatOf } from '../layout/positions';
import { printed } from '../printed';
import { seatedPlaces } from '../selectors';
import { placeName, shortSeatName, word, type TableView } from '../view';

interface Board {
  /** What its placard says. */
  readonly heading: string;
  readonly fact: string;
  readonly title: string;
  readonly headings: Line;
  readonly lines: readonly Line[];
}

/** A longer name fills its line of the pay table, and would leave no room for its meaning. */
const SHORT_NAME = 16;

function handName(hand: (typeof FORTUNE_HANDS)[number]): string {
  const { text, meaning } = printed(`board.hand.${hand}`);
  if (meaning === undefined) return text;
  return text.length <= SHORT_NAME ? `${text} ${meaning}` : meaning;
}

function payTable({ pays, envyFrom }: Fortune): Board {
  return {
    heading: word('board.fortune'),
    fact: word('board.pays'),
    title: word('board.paysTitle', { from: envyFrom }),
    headings: ['', word('board.odds'), word('board.envy')],
    lines: FORTUNE_HANDS.map((hand) => [
      handName(hand),
      word('board.toOne', pays[hand]),
      pays[hand].envy > 0 ? formatMoney(pays[hand].envy) : '–',
    ]),
  };
}

function lastBet({ bets }: History, place: number): string {
  const bet = bets[place] ?? 0;
  return bet > 0 ? formatMoney(bet) : word('board.satOut');
}

function lastRound(history: History): Board {
  const byHouse = history.banker === DEALER;
  return {
    heading: word('board.lastBank'),
    fact: byHouse ? word('aim.house') : shortSeatName(history.banker),
    title: word('board.historyTitle', { name: byHouse ? word('aim.house') : placeName(history.banker) }),
    headings: ['', word('board.bet')],
    lines: SEATS.toReversed().map((place) => [placeName(place), lastBet(history, place)]),
  };
}

function boardOf({ house, history }: PaiGowState, placard: Placard): Board | null {
  return placard === 'pays' ? house.fortune && payTable(house.fortune) : history && lastRound(history);
}

/** Until the cards come, each player's last bet lies where they will go. */
function historyAtSeats({ state, layout }: TableView, history: History): Sprite[] {
  if (state.delivered > 0 || state.cup.throws > 0) return [];
  const notes = seatedPlaces(state).map((place): Sprite => {
    const remark = history.banker === place ? word('board.bankedLast') : '';
    const art = noteArt(
      word('board.lastHand'),
      lastBet(history, place),
      Math.abs(seatOf(layout, place).angle) > 0.8 ? 80 : 104,
      remark,
    );
    return { id: `history-${place}`, art, depth: DEPTH.light + 2, ...placeAt(layout, place) };
  });
  if (history.banker !== DEALER || state.bank) return notes;
  const art = plateArt(word('board.houseBankedLast'), 19);
  return [...notes, { id: 'history-0', art, depth: DEPTH.light + 2, ...shift(centre(highBox(layout)), 0, -34) }];
}

/** The placards in the corner, each of which opens a board, and the last round as it shows at the seats. */
export function placards(view: TableView): Layer {
  const { state, layout } = view;
  const present = PLACARDS.flatMap((id) => {
    const board = boardOf(state, id);
    return board ? [{ id, board }] : [];
  });
  return combine([
    ...present.map(({ id, board: { heading, fact } }): Layer => {
      const at = layout[id];
      const tap = (): void => view.edit((draft) => ({ ...draft, reading: draft.reading === id ? null : id }));
      return {
        sprites: [{ id, art: noteArt(heading, fact, 124), depth: DEPTH.props, ...at }],
        things: [{ id, label: `${heading}: ${fact}`, box: boxAt(at, 124, 50), tap }],
      };
    }),
    { sprites: state.history ? historyAtSeats(view, state.history) : [], things: [] },
  ]);
}

/** The board that is being read. It hangs over the seats, clear of the hands being compared and of the rack. */
export function openBoard(view: TableView): Layer {
  const { state, layout, draft } = view;
  const board = draft.reading && boardOf(state, draft.reading);
  if (!board) return EMPTY_LAYER;
  const { title, headings, lines } = board;
  const art = boardArt(Math.min(880, layout.width - 12), title, headings, lines);
  const box = boxAt(
    { x: layout.width / 2, y: Math.max(2, layout.sign.y - SIGN.height / 2 - 10) + art.height / 2 },
    art.width,
    art.height,
  );
  const spoken = lines.map(([name, ...figures]) =>
    [name, ...figures.map((figure, i) => `${headings[i + 1] ?? ''} ${figure}`)].join(', '),
  );
  return {
    sprites: [{ id: 'board', art, depth: DEPTH.controls + 10, ...centre(box) }],
    things: [
      {
        id: 'board',
        label: [title, ...spoken].join('. '),
        box,
        tap: () => view.edit((now) => ({ ...now, reading: null })),
      },
    ],
  };
}
