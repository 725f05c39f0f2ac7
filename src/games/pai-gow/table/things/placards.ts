import { formatMoney } from '../../../../engine/money';
import { plateArt } from '../../../../felt/art/controls';
import { noteArt } from '../../../../felt/art/notes';
import { boxAt, centre, shift } from '../../../../felt/geometry';
import { combine, EMPTY_LAYER, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { say } from '../../../../i18n';
import { betsOf, isListed, tableOf } from '../../procedure/side-bet-settings';
import { DEALER, SEATS, type History, type PaiGowState } from '../../procedure/state';
import { FORTUNE_HANDS, type Fortune } from '../../rules/fortune';
import { lineCodes, payPhrase, type SideBetTable } from '../../rules/side-bet';
import { boardArt, type Line } from '../art/boards';
import { SIGN } from '../art/furniture';
import type { Placard } from '../draft';
import { highBox, placeAt, seatOf } from '../layout/positions';
import { printed } from '../printed';
import { seatedPlaces } from '../selectors';
import { placeName, shortSeatName, word, type TableView } from '../view';
import { initialsOf } from './listed-bets';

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

function listedTable(bet: SideBetTable): Board {
  const { name, reads, lines, envyFrom, limits, cap, progressive } = bet;
  const terms = [
    name,
    word('board.reads', { case: reads }),
    limits && word('print.range', limits),
    progressive && word('board.meter', progressive),
    cap && word('board.cap', { cap }),
    envyFrom && word('board.envyFrom', { from: envyFrom }),
  ];
  const withEnvy = (text: string): string[] => (envyFrom ? [text] : []);
  return {
    heading: name,
    fact: word('board.pays'),
    title: terms.filter(Boolean).join(' · '),
    headings: ['', word('board.line'), ...withEnvy(word('board.envy'))],
    lines: lines.map((line) => [
      word('board.lineName', { line: lineCodes(line) }),
      // The title names the meter, and the column has no room to.
      line.pays === 'share' ? `${line.amount}%` : say(payPhrase(line)),
      ...withEnvy(line.envy ? formatMoney(line.envy) : '–'),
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
  const listed = tableOf(house, placard);
  if (isListed(placard)) return listed ? listedTable(listed) : null;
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

function toggleBoard(view: TableView, id: Placard): () => void {
  return () => view.edit((draft) => ({ ...draft, reading: draft.reading === id ? null : id }));
}

function placard(
  { layout }: TableView,
  id: 'pays' | 'history',
  heading: string,
  fact: string,
  tap: Interactive['tap'],
): Layer {
  return {
    sprites: [{ id, art: noteArt(heading, fact, 124), depth: DEPTH.props, ...layout[id] }],
    things: [{ id, label: `${heading}: ${fact}`, box: boxAt(layout[id], 124, 50), tap }],
  };
}

/** With several bets, the one placard opens a menu, which also says what the letters on the spots stand for. */
function paysPlacard(view: TableView): Layer {
  const { house } = view.state;
  const items = betsOf(house).map(({ id, table }) => ({
    id,
    label: `${initialsOf(house, id)} · ${table.name}`,
    heading: id === 'fortune' ? word('board.fortune') : table.name,
    run: toggleBoard(view, id === 'fortune' ? 'pays' : id),
  }));
  const [first] = items;
  if (!first) return EMPTY_LAYER;
  if (items.length === 1) return placard(view, 'pays', first.heading, word('board.pays'), first.run);
  return placard(view, 'pays', word('board.sideBets'), word('board.pays'), items);
}

/** The placards in the corner, each of which opens a board, and the last round as it shows at the seats. */
export function placards(view: TableView): Layer {
  const { history } = view.state;
  if (!history) return paysPlacard(view);
  const { heading, fact } = lastRound(history);
  return combine([
    paysPlacard(view),
    placard(view, 'history', heading, fact, toggleBoard(view, 'history')),
    { sprites: historyAtSeats(view, history), things: [] },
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
