import { addWords, type WordFile } from '../../../../../i18n';

/** The hints for a shift’s duties. A question and a rule are the same whether or not something is wrong. */
export const shiftHint = {
  cash: {
    ask: 'How many notes of each kind are on the felt?',
    rule: 'Add up the notes, largest first. What the player said does not count.',
    answer: '{{working}} is {{sum, money}}. Call that amount.',
  },
  chips: {
    ask: 'How much has to go out, and in which colours?',
    rule: 'The chips that go out are worth exactly what came in.',
    'rule_buy-in':
      'The chips are worth exactly the cash. Any mix is right, but give some that are small enough to bet.',
    'rule_cheque-change': 'Give the same value in smaller chips.',
    'rule_colour-up': 'Add up the piles, and give the same value in fewer chips.',
    rule_credit: 'Divide each line of the slip by its chip’s value. That is how many of that colour go.',
    answer: '{{sum, money}} goes out in all. Next, take {{number}} × {{chip, money}}.',
    answer_back:
      '{{sum, money}} has to go out, in the right colours. You have {{out, money}} out. Put it back, and start again.',
  },
  paper: {
    ask: 'Does everything on the slip agree with this table and its chips?',
    rule: 'Check the table’s number, each colour and the total. Twenty chips are worth twenty times one chip. Sign only if all agree.',
    answer_none: 'Everything agrees, so sign it.',
    answer_table: 'The slip names table {{says}}, and this is table {{is}}. Call the floor.',
    answer_line: 'The slip has {{says, money}} in {{chip, money}} chips, and there is {{is, money}}. Call the floor.',
    answer_total: 'The total says {{says, money}}, and the lines add up to {{is, money}}. Call the floor.',
  },
  deck: {
    ask: 'Is every card as it should be?',
    rule_faces: 'Each suit runs from the ace to the king, with no gap and no card twice. The joker is last.',
    rule_backs: 'All the backs look the same, with no mark and no tear.',
    answer_none: 'Nothing is wrong on this side. Turn the cards over.',
    answer_missing: '{{card, cards}} is missing. Call the floor.',
    answer_twice: 'One card is there twice, in place of {{card, cards}}. Call the floor.',
    answer_back: 'One back is damaged. Call the floor.',
  },
  file: {
    ask: 'Who needs each of these papers?',
    rule: 'The drop box gets every paper that stays with this table’s cash.',
    rule_fill: 'One sheet stays in the drop box, and one goes back to the cage with security.',
    'rule_box-change': 'The original goes in the old box, and the duplicate in the new box.',
    rule_closing: 'The original goes in the drop box. The duplicate stays with the chips.',
    answer: 'Put {{paper, word(in: paiGow.shiftHint.file.paper)}} {{to, word(in: paiGow.shiftHint.file.to)}}.',
    paper: {
      original: 'the original',
      duplicate: 'the duplicate',
      corrected: 'the corrected slip',
      notice: 'the error notice',
    },
    to: { box: 'in the drop box', rack: 'in the rack', security: 'in security’s hands' },
  },
  player: {
    ask: 'Look at the players, and read what they say. Is everyone fit to play?',
    rule: 'Tell the floor about anyone who may be under {{age}}, is drunk, or cannot stop. Never give advice.',
    answer_young:
      'The player at {{place, word(in: paiGow.place)}} looks under 30. Ask for identification, or tell the floor.',
    'answer_under-age': 'The player at {{place, word(in: paiGow.place)}} is under {{age}}. Tell the floor.',
    answer_drunk: 'The player at {{place, word(in: paiGow.place)}} is drunk. Tell the floor.',
    answer_distressed:
      'The player at {{place, word(in: paiGow.place)}} shows signs of problem gambling. Tell the floor.',
  },
  dealerBet: {
    ask: 'What happened to the player’s own bet?',
    rule: 'A bet for the dealer wins, loses or pushes with the player’s. After a push, the player says who keeps it.',
    answer_pay: 'It won. Pay it {{sum, money}}.',
    answer_take: 'It lost. Take it to the rack.',
    answer_push: 'It pushed. Ask the player whether they want it back.',
  },
  hand: {
    ask: 'Where is the money that the player offers?',
    rule: 'Nothing passes from hand to hand. Everything goes by way of the felt.',
    answer: 'Ask the player to put it on the felt.',
  },
  call: {
    ask: 'What does the player want, and whose chips are these?',
    rule: 'There is one call for smaller chips, one for larger chips, and one for another casino’s. Make it first.',
    'answer_cheque-change': 'Call “Cheque change”.',
    'answer_colour-in': 'Call “Colour coming in”.',
    answer_foreign: 'Call “Foreign cheques”.',
  },
  tip: {
    ask: 'How will everyone know that this chip is a tip?',
    rule: 'A tip is seen and heard before it goes in the tip box.',
    answer: 'Thank the player, tap the chip on the rack, and say “Toke”. Then put it in the tip box.',
  },
  refuse: {
    ask: 'May these chips come into your rack?',
    rule: 'A table gives no cash for chips, and takes another casino’s only if the floor says so.',
    answer_foreign: 'The floor has refused them. Push them back to the player.',
    'answer_cash-out': 'Send the player to the cage.',
  },
};

declare module '../../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/shift/hints': WordFile<'paiGow.shiftHint', typeof shiftHint>;
  }
}
addWords('games/pai-gow/shift/hints', 'paiGow.shiftHint', shiftHint);
