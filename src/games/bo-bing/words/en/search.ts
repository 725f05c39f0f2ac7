import { addWords, type WordFile } from '../../../../i18n';

/** Dealers' own words for each article of Bo Bing's rule book, by its id. They are searched, and never shown. */
export const search = {
  'golden-flowers': 'best throw, highest throw, top throw, jackpot, chajinhua, 444411',
  'six-fours': 'six reds, all fours, 444444',
  'six-ones': 'all ones, six aces, 111111',
  'six-alike': 'six of a kind, six the same, six blacks',
  'five-fours': 'five reds',
  'five-alike': 'five of a kind, quints, five the same',
  'four-fours': 'zhuangyuan, four reds, quad fours, top prize, first prize, champion, scholar',
  duitang: 'duitang, straight, run, sequence, 123456, one to six, second prize',
  sanhong: 'sanhong, three reds, trips, triple, three of a kind, third prize',
  sijin: 'sijin, four of a kind, quads, four alike, four the same, fourth prize',
  erju: 'erju, two reds, pair, pair of fours, double, fifth prize',
  yixiu: 'yixiu, one red, single four, smallest prize, sixth prize',
  nothing: 'no prize, miss, blank, bust, lose',
  start: 'who goes first, first player, first turn, begin, oldest',
  order: 'direction, turn order, next player, pass the dice, rotation, anticlockwise',
  call: 'announce, name the throw',
  prizes: 'payout, award, out of stock, run out, sold out, none left, mooncake',
  extras: 'bonus, two prizes, double prize, combination, add-on',
  held: 'tie, draw, equal, same throw, tiebreak, steal, take over, challenge, beat, leader',
  second: 'throws twice, another zhuangyuan, same player again',
  dieOut:
    'cocked, no dice, misdeal, misthrow, foul, void, dropped die, jumps out, bounces out, falls out, off the table, outside',
  empties: 'absent, away, missed turn, forfeit, disqualified, three strikes',
  end: 'game over, finish, last round, last lap',
  throwOff: 'playoff, roll-off, sudden death, no zhuangyuan, shootout',
  time: 'limit, timer, how long, time up, minutes',
  afterwards: 'register, sign up, presents, winner',
  dice: 'rigged, fair, random, odds, probability, chance',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/search': WordFile<'boBing.search', typeof search>;
  }
}
addWords('games/bo-bing/search', 'boBing.search', search);
