import type { VNode } from 'preact';
import type { TeachingPoint } from '../../../../engine/course';
import { POINTS_OFF } from '../../../../engine/mark';
import { ourNote, type Article, type RuleBook } from '../../../../game-api/rule-book';
import { say, t, tDynamic, type PlainKey } from '../../../../i18n';
import { chipArticles } from '../../../../play/chips/chip-articles';
import { describeBanking, describeProcedure } from '../../course/describe';
import { describeChips } from '../../course/describe-chips';
import { exampleOf, exampleOfListed } from '../../course/examples';
import * as teach from '../../course/teaching-points';
import { playersMayBank, type House } from '../../procedure/house';
import { isWayName } from '../../rules/built-in-house-ways';
import { FORTUNE_HANDS } from '../../rules/fortune';
import type { RuleId } from '../../rules/house-way';
import { CATEGORIES } from '../../rules/ranking';
import { shiftArticles } from '../shift/learning/articles';
import '../../words/en/hands-article';
import { learning } from '../../words/en/learning';
import { HAND_MOVES } from '../shared/hands/hand-moves';
import { HandsGallery } from '../shared/hands/hands-gallery';
import { glossary } from '../shared/glossary';
import { exceptionEntries, hasOwnRules, ruleEntries, wayName, type RuleEntry } from '../shared/house-way-text';
import { Ranking } from '../shared/ranking-page';
import { TryAHand } from '../shared/try-a-hand';
import { Example, FortunePays, PointPicture, QuadsPicture, TwoPairPicture } from './pictures';
import { sideBetArticles } from './side-bet-articles';
import '../../words/en/search';

/** Points that no source gives. A point that sources give only in part has a note under `book.ours`. */
const OUR_POINTS = ['gather', 'noFloor'];

/** For each built-in house way, the rules that its sources leave unclear, and the note that says what we decided. */
const OUR_NOTES: Readonly<Record<string, Partial<Record<RuleId, string>>>> = {
  school: { 'two-pair-made': 'school', 'two-pair-split': 'schoolAces' },
  connecticut: { 'full-house-keep': 'connecticut', 'full-house-split': 'connecticut' },
  'las-vegas-strip': { 'four-aces-split': 'tripsAsPair' },
  'las-vegas-downtown': { 'four-aces-split': 'tripsAsPair', 'two-pair-made': 'downtown' },
  boardwalk: { 'pair-over-made': 'boardwalk' },
};

/** A line of the procedure takes its step's name as the title. Any other point has its own title. */
function articleOf(point: TeachingPoint & { step?: string }, house: House): Article {
  // The keys of a point's title and note end as its own key does.
  const name = point.key.slice(point.key.lastIndexOf('.') + 1);
  return {
    id: name,
    title: tDynamic(point.step ? `paiGow.step.${point.step}` : `paiGow.book.title.${name}`),
    text: say(point),
    sourced: !OUR_POINTS.includes(name),
    picture: <PointPicture point={point} house={house} />,
    ...ourNote('paiGow', name),
  };
}

function ruleArticle({ title, text, usual, index, ids }: RuleEntry, house: House): Article {
  const { way } = house;
  const cards = usual ? exampleOf(usual.id, house) : index !== undefined && exampleOfListed(index, house);
  const published = isWayName(way.name) && wayName(way) === t(`paiGow.way.${way.name}`);
  const note = ids.map((id) => OUR_NOTES[way.name]?.[id]).find(Boolean);
  return {
    id: usual?.id ?? `rule-${index ?? 'prefer'}`,
    title,
    text,
    sourced: !!usual || published,
    ...(!usual && !published && { custom: true }),
    picture: cards ? <Example cards={cards} house={house} /> : null,
    ...ourNote('paiGow', note),
  };
}

function houseWay(house: House): Article[] {
  const { way } = house;
  const general = (title: PlainKey, id: 'about' | 'twoPair' | 'quads'): Article => ({
    id: `way-${id}`,
    title: t(title),
    text: t(`paiGow.screens.way.${id}`),
    sourced: true,
  });
  const entries = ruleEntries(way);
  const about = general('paiGow.book.chapter.way', 'about');
  return [
    hasOwnRules(entries) ? { ...about, text: `${about.text} ${t('paiGow.wayRule.inOrder')}` } : about,
    ...exceptionEntries(way).map(({ title, text }) => ({
      id: 'exception',
      title: t('paiGow.book.exception', { name: title }),
      text: `${text} ${t('paiGow.book.exceptionFirst')}`,
      custom: true,
      sourced: false,
    })),
    { ...general('paiGow.category.two-pair', 'twoPair'), picture: <TwoPairPicture house={house} /> },
    {
      ...general('paiGow.category.four-of-a-kind', 'quads'),
      picture: <QuadsPicture house={house} />,
    },
    ...entries.map((entry) => ruleArticle(entry, house)),
  ];
}

function handMoves(): Article {
  return {
    id: 'hand-moves',
    title: t('paiGow.handsArticle.title'),
    text: t('paiGow.handsArticle.text'),
    sourced: false,
    picture: <HandsGallery />,
    keywords: HAND_MOVES.map((move) => t(`paiGow.table.move.${move}`)),
  };
}

const CHAPTERS = [
  'cards',
  'hand',
  'machine',
  'way',
  'settling',
  'chips',
  'banking',
  'incidents',
  'side',
  'shift',
] as const;

function articlesByChapter(house: House): Record<(typeof CHAPTERS)[number], Article[]> {
  const articles = (points: readonly TeachingPoint[]): Article[] => points.map((point) => articleOf(point, house));
  const fromTeachings = (...teachings: (teach.Teaching | string)[]): Article[] =>
    articles(teachings.flatMap((each) => (typeof each === 'string' ? teach.says(each) : each)(house)));
  const withPicture = (name: string, picture: VNode, keys: readonly PlainKey[]): Article[] =>
    fromTeachings(name).map((article) => ({ ...article, picture, keywords: keys.map((key) => t(key)) }));
  return {
    cards: [
      ...fromTeachings('deck', 'twoHands', teach.joker, teach.jokerFills, 'jokerRank'),
      ...withPicture(
        'ranking',
        <Ranking ladder />,
        CATEGORIES.map((category) => `paiGow.category.${category}` as const),
      ),
      ...fromTeachings('sameKind', teach.wheel),
    ],
    hand: articles(
      describeProcedure(house, 'hand').flatMap((line) =>
        line.step === 'deliver' ? [...teach.count(house), line] : line,
      ),
    ).flatMap((article) => (article.id === 'shuffle' ? [article, handMoves()] : article)),
    machine: articles(describeProcedure(house, 'machine')),
    way: houseWay(house),
    settling: fromTeachings('compare', 'copy', 'foul', teach.byHand('settle'), teach.commission),
    chips: chipArticles(house, describeChips(house)),
    banking: [
      // Co-banking can be chosen for a round in any house where players bank.
      ...articles(describeBanking(house.banking === 'on' ? { ...house, banking: 'co-bank' } : house)),
      ...(playersMayBank(house) ? fromTeachings(teach.winnersOwe, teach.bankerAgain, 'bankerSlips') : []),
    ],
    incidents: [
      ...fromTeachings(teach.floor, teach.noFloor, teach.lateBet, 'fold', 'help'),
      {
        id: 'scoring',
        title: t('paiGow.book.title.scoring'),
        text: t('paiGow.screens.procedure.scoring', POINTS_OFF),
        sourced: false,
      },
    ],
    side: [
      ...(house.fortune
        ? [
            ...fromTeachings('fortune', teach.fortuneSteps, 'envy'),
            ...withPicture(
              'fortuneOrder',
              <FortunePays house={house} />,
              FORTUNE_HANDS.map((hand) => `paiGow.fortuneHand.${hand}` as const),
            ),
          ]
        : []),
      ...sideBetArticles(house),
      ...fromTeachings(teach.dragonHand, 'faceUp', 'queenHigh'),
    ],
    shift: shiftArticles(house),
  };
}

export function ruleBook(house: House): RuleBook {
  const articles = articlesByChapter(house);
  return {
    chapters: CHAPTERS.map((id) => ({
      id,
      title: t(id === 'chips' ? 'chipLesson.chapter' : `paiGow.book.chapter.${id}`),
      articles: articles[id],
    })),
    glossary: glossary(),
    sources: [
      ...Object.keys(learning.book.sources).map((id) => tDynamic(`paiGow.book.sources.${id}`)),
      t('chipLesson.sources'),
      t('paiGow.shiftSources'),
    ],
  };
}

export function Checker({ house, onTable }: { house: House; onTable?: (hand: string) => void }): VNode {
  return <TryAHand way={house.way} wheel={house.wheel} onTable={onTable} />;
}
