import { addWords, type WordFile } from '../../../../i18n';

/** The words of the trade. `glossaryOf` explains `forms`. */
export const glossary = {
  dome: { term: 'Dome', meaning: 'The glass cover under which the three dice are shaken.', forms: 'dome' },
  edge: { term: 'Edge', meaning: 'The share of each bet that the house keeps in the long run.', forms: 'house edge' },
  layout: {
    term: 'Layout',
    meaning: 'The printed part of the table, where the players put their bets.',
    forms: 'layout',
  },
  limit: { term: 'Limit', meaning: 'The most that a bet on a spot may be.', forms: 'limit, limits' },
  odds: {
    term: 'Odds',
    meaning: 'What a winner is paid for each 1 bet. The bet itself is kept as well.',
    forms: 'odds',
  },
  prove: {
    term: 'Prove',
    meaning: 'To cut chips into equal piles and spread one, so that anyone can count them.',
    forms: 'prove the chips, prove chips, prove them, cut and prove, proved, proving',
  },
  rack: { term: 'Rack', meaning: 'The tray of the casino’s chips, in front of the dealer.', forms: 'rack' },
  sizeIn: {
    term: 'Size in',
    meaning: 'To stand a pay against its bet, at the same height.',
    forms: 'size in, sized in, sizing in',
  },
  spot: { term: 'Spot', meaning: 'One place on the layout, for one bet.', forms: 'spot, spots' },
  taiSai: { term: 'Tai Sai', meaning: 'The game’s other name: “big, small”.', forms: 'Tai Sai' },
  triple: { term: 'Triple', meaning: 'Three dice alike. It is neither Small nor Big.', forms: 'triple, triples' },
  tube: { term: 'Tube', meaning: 'One row of the rack. It holds chips of one colour.', forms: 'tube, tubes' },
  void: {
    term: 'Void round',
    meaning: 'A round with a die stacked or leaning. No bet wins or loses, and the dice are shaken again.',
    forms: 'void',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/glossary': WordFile<'sicBo.glossary', typeof glossary>;
  }
}
addWords('games/sic-bo/glossary', 'sicBo.glossary', glossary);
