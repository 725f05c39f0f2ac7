const ROUND = '{{rules, word(in: boBing.direction)}}';
const LEADS = '$t(boBing.lead.throw)';
const RARE =
  'This is one of the rare throws. Tap “Duitang” for one of each number, “Sijin” for just four alike that are not fours, or “Zhuangyuan” for four fours or for any five or six alike.';
const WHY = '{{why, word(in: boBing.why)}}';

/**
 * The coach's lines. A key that ends in `Watch` narrates the same moment in Watch mode, and includes the answer.
 * `follows` says what happens after a slip that is not corrected.
 */
export const advice = {
  waitForSeats: 'Wait until all 12 players are seated.',
  waitForSeatsWatch: 'A tournament game starts only when all 12 are seated.',
  open_traditional:
    'The eldest throws two dice to choose who starts. Drag the dice from the bowl to player {{player}}.',
  open_tournament:
    'Anyone may throw three dice to choose who starts. Drag the dice from the bowl to any player, such as player {{player}}.',
  openWatch_traditional: 'The eldest throws two dice to choose who starts.',
  openWatch_tournament: 'One player throws three dice to choose who starts.',
  count: `The dice make {{total}}. Count that far ${ROUND}, with the thrower as 1, to find who starts. Drag the dice from the bowl to player {{player}}.`,
  countWatch: `{{total}}, counted ${ROUND} from the thrower as 1, comes to player {{player}}.`,
  pass: `The turn goes round ${ROUND}. Drag the dice from the bowl to player {{player}}.`,
  pass_skip: `The turn goes round ${ROUND}, and skips whoever had a die out of the bowl. Drag the dice from the bowl to player {{player}}.`,
  pass_lap: 'The prizes are gone, but the lap must be finished. Drag the dice from the bowl to player {{player}}.',
  pass_unheld:
    'The prizes are gone, but nobody has the zhuangyuan, so play goes on. Drag the dice from the bowl to player {{player}}.',
  passWatch: 'The dice go to player {{player}}.',
  passWatch_skip: 'A turn is skipped for the die that left the bowl, so the dice go to player {{player}}.',
  passWatch_lap: 'The lap is played out, so the dice go to player {{player}}.',
  callThrow:
    'Count the dice that show a four, and tap the call: “Nothing” for none, “Yixiu” for one, “Erju” for two, or “Sanhong” for three.',
  callThrow_duitang: RARE,
  callThrow_sijin: RARE,
  callThrow_zhuangyuan: RARE,
  callThrow_void: 'A die has left the bowl, so the throw does not count. Tap “Die out”.',
  callThrow_missed: 'This player is not taking their turn. Tap “Turn missed”.',
  callThrowWatch: 'The dice show {{name, word(in: boBing.means)}}.',
  callThrowWatch_void: 'A die has left the bowl, so the throw is void.',
  callThrowWatch_missed: 'Player {{thrower}} does not take their turn. It counts as an empty one.',
  award: 'Drag {{prize, word(in: boBing.prize)}} from its tray to player {{player}}, who threw it.',
  award_extra:
    'Under these rules, this throw also earns {{prize, word(in: boBing.prize)}}. Drag it from its tray to player {{player}}.',
  awardWatch: 'Player {{player}} wins {{prize, word(in: boBing.prize)}}.',
  awardWatch_extra: 'The throw also earns {{prize, word(in: boBing.prize)}}.',
  crown: 'Drag the zhuangyuan to player {{player}}, who leads. They only hold it, and do not win it until the end.',
  crownWatch: `${LEADS} They hold the zhuangyuan for now.`,
  challenge: `Only a higher throw takes over, so the earlier throw wins a tie. {{rules, word(in: boBing.second)}} ${LEADS} Drag the zhuangyuan to that player, even if they hold it already.`,
  challengeWatch_stays: `${LEADS} The zhuangyuan stays.`,
  challengeWatch_moves: `${LEADS} The zhuangyuan moves to them.`,
  forfeit: 'That was the third empty turn for player {{player}}. Tap that player, and choose “Take away their place”.',
  forfeitWatch: 'That was a third empty turn, so player {{thrower}} forfeits their place and prizes.',
  throwOff: `${WHY} Tap “Throw-off”.`,
  throwOffWatch: `${WHY} What is left goes by a throw-off.`,
  throwOffPass:
    'Each player throws three dice once, clockwise from the one marked First. Drag the dice from the bowl to player {{player}}.',
  throwOffPassWatch: 'Each player throws three dice once, from the first player on.',
  throwOffCrown: 'The highest total wins, and the earlier throw wins a tie. Drag the zhuangyuan to player {{player}}.',
  throwOffCrownWatch: '$t(boBing.lead.throw-off) They take the zhuangyuan.',
  throwOffPrize:
    'The best prize left goes to the highest total that has won nothing yet. Drag {{prize, word(in: boBing.prize)}} from its tray to player {{player}}.',
  throwOffPrizeWatch: 'The next highest total is player {{player}}’s, which takes {{prize, word(in: boBing.prize)}}.',
  end: `${WHY} Tap the gong to end the game.`,
  endWatch: `${WHY} The game is over.`,
  gift: 'The score sheet shows that player {{player}} won {{prize, word(in: boBing.prize)}} first, so they pick a gift first. Drag the gifts to that player.',
  giftWatch: 'Player {{player}} won {{prize, word(in: boBing.prize)}} first, and so picks first among its gifts.',
  register: 'The table’s winner is player {{player}}. Tap that player, and choose “Take to be registered”.',
  registerWatch: 'The referee takes the table’s winner to be registered.',
  done: 'The game is over.',

  follows: {
    'call-missed': 'The throw counts without its call, so do not call it now.',
    'needless-call': 'Nothing has changed. Go on from where you were.',
  },
};
