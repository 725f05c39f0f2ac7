import type { Advice } from '../../../../engine/game';
import { nameOf } from '../../../../engine/excerpt';
import { POINTS_OFF } from '../../../../engine/mark';
import type { Facts } from '../../../../engine/phrase';
import type { Article, RuleBook } from '../../../../screens/learning-kit';
import { hasWords, say, t } from '../../../../text';
import { learning } from '../../../../text/en/pai-gow/learning';
import { workedCommission } from '../../course/lessons';
import { describeBanking, describeProcedure } from '../../procedure/describe';
import { commissionOf, type House } from '../../procedure/house';
import type { RuleId } from '../../rules/house-way';
import { exceptionText, rulesOf, ruleText } from '../way-words';
import { FortunePays, Ladder, QuadsPicture, TwoPairPicture } from './pictures';

/** Steps that no source gives at all. Those that sources give in part have a note under `book.ours`. */
const OUR_STEPS = ['gather'];

/** Where a built-in way's sources leave room, the note that says what we made of it. */
const OUR_READINGS: Readonly<Record<string, Partial<Record<RuleId, string>>>> = {
  school: { 'two-pair-made': 'school', 'two-pair-split': 'schoolAces' },
  connecticut: { 'full-house-keep': 'connecticut', 'full-house-split': 'connecticut' },
};

function ourPart(note: string | undefined): Pick<Article, 'ours'> {
  const key = `paiGow.book.ours.${note}`;
  return hasWords(key) ? { ours: t(key) } : {};
}

function step(line: Advice): Article {
  const name = nameOf(line);
  return {
    title: t(`paiGow.step.${line.step}`),
    text: say(line),
    sourced: !OUR_STEPS.includes(name),
    ...ourPart(name),
  };
}

function taught(name: string, facts: Facts = {}): Article {
  return {
    title: t(`paiGow.book.title.${name}`),
    text: t(`paiGow.teach.${name}`, facts),
    sourced: true,
    ...ourPart(name),
  };
}

function houseWay(house: House): Article[] {
  const { way } = house;
  const general = (title: string, text: string): Article => ({ title: t(title), text: t(text), sourced: true });
  return [
    general('paiGow.book.chapter.way', 'paiGow.screens.way.about'),
    ...way.exceptions.map((exception) => ({
      title: t('paiGow.book.exception', { name: exception.name }),
      text: `${exceptionText(exception)} ${t('paiGow.book.exceptionFirst')}`,
      own: true,
      sourced: false,
    })),
    { ...general('paiGow.category.two-pair', 'paiGow.screens.way.twoPair'), picture: <TwoPairPicture house={house} /> },
    {
      ...general('paiGow.category.four-of-a-kind', 'paiGow.screens.way.quads'),
      picture: <QuadsPicture house={house} />,
    },
    ...rulesOf(way).map((rule) => ({
      title: t(`paiGow.ruleName.${rule}`),
      text: ruleText(rule, way),
      sourced: true,
      ...ourPart(OUR_READINGS[way.name]?.[rule]),
    })),
  ];
}

export function ruleBook(house: House): RuleBook {
  const byHand = describeProcedure(house, 'hand');
  const chapters: Record<string, Article[]> = {
    cards: [
      taught('deck'),
      taught('twoHands'),
      taught('joker'),
      { ...taught('ranking'), picture: <Ladder /> },
      taught('wheel', { case: house.wheel }),
    ],
    hand: byHand.map(step),
    machine: describeProcedure(house, 'machine').map(step),
    way: houseWay(house),
    settling: [
      taught('compare'),
      taught('copy'),
      taught('foul'),
      ...byHand.filter((line) => line.step === 'settle').map(step),
      ...(commissionOf(house).percent > 0 ? [taught('commission', workedCommission(house))] : []),
    ],
    // Co-banking can be chosen for a round in any house where players bank.
    banking: describeBanking(house.banking === 'on' ? { ...house, banking: 'co-bank' } : house).map(step),
    incidents: [
      ...['floor', 'lateBet', 'fold', 'help', 'bankerSlips'].map((name) => taught(name)),
      {
        title: t('paiGow.book.title.scoring'),
        text: t('paiGow.screens.procedure.scoring', POINTS_OFF),
        sourced: false,
      },
    ],
    side: [
      taught('fortune'),
      taught('envy'),
      {
        title: t('paiGow.book.title.pays'),
        text: t('paiGow.book.pays'),
        sourced: true,
        picture: <FortunePays house={house} />,
      },
      ...describeProcedure({ ...house, dragonHand: true }, 'hand')
        .filter((line) => line.step === 'dragon')
        .map(step),
      taught('faceUp'),
      taught('queenHigh'),
    ],
  };
  return {
    chapters: Object.entries(chapters).map(([id, articles]) => ({
      id,
      title: t(`paiGow.book.chapter.${id}`),
      articles,
    })),
    glossary: Object.keys(learning.glossary).map((id) => ({
      term: t(`paiGow.glossary.${id}.term`),
      meaning: t(`paiGow.glossary.${id}.meaning`),
    })),
    sources: Object.keys(learning.book.sources).map((id) => t(`paiGow.book.sources.${id}`)),
  };
}
