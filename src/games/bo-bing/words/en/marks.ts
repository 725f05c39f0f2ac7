const SHOWS = '{{faces, list}} is {{name, word(in: boBing.means)}}.';
const OWED = 'Player {{duePlayer}} is owed {{duePrize, word(in: boBing.prize)}}.';
const PRIZES_WHY =
  'A throw wins its own prize while the stock lasts, and any extra that these rules give. A prize given wrongly is one that somebody else cannot win.';
const NONE_OWED = 'No prize is owed now.';
const LEFT = 'You went on without moving the zhuangyuan.';
const SHARING_WHY =
  'Once everyone has thrown, what is left goes one prize each, the best to the highest total. The earlier throw wins a tie, and an open zhuangyuan counts as the first prize.';
const CUSTOMS_WHY =
  'Compare the kind of throw first. {{five, word(in: boBing.tie)}} {{six, word(in: boBing.tie)}} $t(boBing.tie.four) An equal throw does not take over. {{rules, word(in: boBing.second)}}';
const OPEN_WHY =
  'A zhuangyuan that is held stays with its holder. An open one goes, once everyone has thrown, to the highest total, and the earlier throw wins a tie.';

/**
 * For each mark: what was done, what was due, and why. `why` also shows on a first miss, so it must not give the
 * answer.
 */
export const mark = {
  'started-early': {
    title: 'Started early',
    did: 'You handed out the dice with a seat still empty.',
    due: 'Wait until all 12 are seated.',
    why: 'Every player in a tournament must have the same turns.',
  },
  'wrong-starter': {
    title: 'Wrong player to start',
    did: 'You gave the first turn to player {{player}}.',
    did_eldest: 'You gave the opening throw to player {{player}}.',
    due: '{{total}} counts to player {{due}}.',
    due_eldest: 'It belongs to the eldest, player {{due}}.',
    why: 'The count runs {{rules, word(in: boBing.direction)}}, from the thrower as 1. Early turns have the most prizes to win.',
    why_eldest: 'By custom, the eldest throws for the start.',
  },
  'wrong-turn': {
    title: 'Out of turn',
    did: 'You gave the dice to player {{player}}.',
    due: 'It is the turn of player {{due}}.',
    why: 'The dice go {{rules, word(in: boBing.direction)}}. {{skips, word(in: boBing.skips)}}',
    'why_throw-off': 'The throw-off runs from the first player on, since the earlier throw wins a tie.',
  },
  'call-missed': {
    title: 'Throw not called',
    did: 'You went on without calling the throw.',
    due: SHOWS,
    why: 'The call lets the table check you before the dice are picked up.',
  },
  'wrong-call': {
    title: 'Wrong call',
    did: 'You called “{{call, word(in: boBing.call)}}”.',
    due: SHOWS,
    why: 'A throw counts as the best row that it fits, so look for four or more alike, or 1 to 6, before you count the fours.',
    why_good: 'A throw stands when all six dice are thrown and stay in the bowl, even if it wins nothing.',
  },
  'void-missed': {
    title: 'Void or missed throw not called',
    did: 'You did not call what happened on this turn.',
    due_void: 'A die is out of the bowl. Call “Die out”: the throw is void.',
    due_missed: 'The player did not throw. Call “Turn missed”.',
    why: 'A throw counts only when all six dice are thrown and stay in the bowl.',
  },
  'wrong-prize': {
    title: 'Wrong prize',
    did: 'You gave {{prize, word(in: boBing.prize)}} to player {{player}}.',
    due: OWED,
    due_none: NONE_OWED,
    why: PRIZES_WHY,
    'due_throw-off-none': NONE_OWED,
    'why_throw-off': SHARING_WHY,
    'why_throw-off-none': SHARING_WHY,
  },
  'prize-missed': {
    title: 'Prize not given',
    did: 'You went on with a prize still owed.',
    due: OWED,
    why: PRIZES_WHY,
    'why_throw-off': SHARING_WHY,
  },
  'wrong-holder': {
    title: 'Zhuangyuan with the wrong player',
    did: 'You gave the zhuangyuan to player {{player}}.',
    did_left: LEFT,
    due: '$t(boBing.lead.{{lead}})',
    why: 'Compare the kind of throw, then the dice outside the set: with five alike only the sixth die counts, and with four fours the sum of the other two. An equal throw does not take over. {{rules, word(in: boBing.second)}}',
    why_customs: CUSTOMS_WHY,
    'did_customs-left': LEFT,
    'why_customs-left': CUSTOMS_WHY,
    'did_throw-off-left': LEFT,
    'why_throw-off': OPEN_WHY,
    'why_throw-off-left': OPEN_WHY,
  },
  'wrong-forfeit': {
    title: 'Wrong forfeit',
    title_missed: 'Forfeit missed',
    did: 'You put player {{player}} out of the game.',
    did_missed: 'You went on with a player who should be out.',
    due_traditional: 'Nobody forfeits in the traditional game.',
    due_tournament: 'Their empty turns come to {{empties}}, not three.',
    due_missed: 'Player {{player}} has had a third empty turn. Take away their place and prizes.',
    why: 'In a tournament, a third empty turn forfeits. A die out of the bowl and a turn not taken both count; a skipped turn does not.',
  },
  'wrong-end': {
    title: 'Game wrongly ended',
    title_played: 'Played on too long',
    'title_throw-off': 'Throw-off not due',
    did_played: 'You passed the dice on.',
    did_ended: 'You ended the game.',
    'did_throw-off': 'You called the throw-off.',
    due: '{{why, word(in: boBing.why)}} {{next, word(in: boBing.next)}}',
    why: 'One turn more or less can change who takes the zhuangyuan. Check the stock and the holder, and in a tournament the lap and the clock.',
    title_six: 'Played on too long',
    did_six: 'You passed the dice on.',
    why_six: 'At this table, one kind of throw ends the game. Look at the dice in the bowl.',
  },
  'wrong-gift': {
    title: 'Gifts out of order',
    did: 'You invited player {{player}} to pick first.',
    did_missed: 'You left before the gifts were picked.',
    due: 'Player {{due}} won {{prize, word(in: boBing.prize)}} first, and picks first.',
    why: 'The gifts for one prize may differ, so whoever won it first has first pick.',
  },
  'wrong-winner': {
    title: 'Wrong winner registered',
    did: 'You took player {{player}} to be registered.',
    did_early: 'You went to register a winner before ending the game.',
    due: 'The winner is player {{due}}, who holds the zhuangyuan.',
    due_early: 'See the game to its end first.',
    why: 'Only the table’s zhuangyuan is registered, once a tournament game is over.',
  },
  'needless-call': {
    title: 'Needless call',
    did: 'You called “{{call, word(in: boBing.call)}}” with no throw to call.',
    due: 'Carry on with the game.',
    why: 'A call with no cause confuses the players.',
  },
};
