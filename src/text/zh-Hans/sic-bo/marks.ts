import { RESULT, SPOT } from './terms';

function words(title: string, did: string, due: string, why: string): Record<string, string> {
  return { title, did, due, why };
}

export const mark = {
  'winner-unpaid': {
    ...words(
      '漏赔赢注',
      '还有赢注没赔，你就结束了本局。',
      `先给${SPOT}赔 {{win, money}}。`,
      '一旦盖盅或熄灯，就无从证明这注赢了。',
    ),
    did_old: '上一局还有赢注没赔，你就继续了。',
  },
  'clasp-open': words('锁扣未扣', '有锁扣没扣好，你就摇骰了。', '先扣好两个锁扣。', '盅盖松动可能掀起，露出骰子。'),
  'shaken-uncovered': words(
    '未盖盅就摇骰',
    '没盖盅盖，你就要摇骰。',
    '盖好并扣好后才能摇。',
    '下注在摇骰之后，所以不能让任何人看到骰子落定。',
  ),
  'too-few-presses': {
    title: '按手柄次数太少',
    did_other: '你按了 {{count}} 次手柄。',
    due: '连按三次。',
    why: '几乎没动过的骰子，可以根据上一局的结果猜出来。',
  },
  'opened-early': words(
    '过早开始下注',
    '还没摇骰，你就请玩家下注。',
    '先盖盅、摇骰。',
    '下注前骰子就已落定，摇骰便不会偏向任何一注。',
  ),
  'over-limit': words(
    '注码超过限红',
    '有一注超过该格限红，你就停止下注了。',
    `拒收${SPOT}上的 {{sum, money}}。该格限红是 {{limit, money}}。`,
    '赔率高时，超出限红一点，就要多赔很多。',
  ),
  'void-rule': {
    title: '作废后处理有误',
    did_allowed: '你允许了玩家{{asks, word(in: sicBo.asks)}}注码。',
    did_refused: '你不让玩家{{asks, word(in: sicBo.asks)}}注码。',
    did_ignored: '有玩家在要求改注，你却继续了。',
    due: '{{rule, word(in: sicBo.voidRule)}}',
    why: '一局作废后注码如何处理，本场规依照澳门 {{rule}} 年的规则。',
  },
  'no-bell': words('未按铃', '你没按铃就要开盅。', '先按铃，再喊“开盅”。', '铃响之后，不得下注或改注。'),
  'call-missed': {
    title: '漏喊口令',
    did_opening: '你没喊口令就揭了盅盖。',
    did_result: '你没报点就输入了点数。',
    due_opening: '先喊“开盅”。',
    due_result: `先报：${RESULT}。`,
    why: '口令让玩家和主任跟得上进程，也能核对你的操作。',
  },
  'late-bet': words(
    '收了逾时注码',
    '有一注是铃响后下的，你却继续了。',
    `拒收${SPOT}上的 {{sum, money}}。`,
    '铃响之后，可能已有人瞥见骰子。',
  ),
  'shaken-again': words(
    '有注时重摇',
    '台面上已有注码，你却要重摇。',
    '不要动骰子。只有作废的局才重摇。',
    '玩家押的是盅盖下已经摇好的骰子。',
  ),
  'lid-early': words(
    '下注前揭盖',
    '还没下注，你就要揭盅盖。',
    '先开始下注、按铃并喊开盅。',
    '骰子一旦被看到，就不能再下注了。',
  ),
  'bad-throw-read': {
    title: '骰子无效却没喊',
    did_result: '你对这次摇骰给出了结果。',
    did_settle: '你按这次摇骰开始结算。',
    did_cover: '你没喊口令就要盖盅。',
    due: '{{lie, word(in: sicBo.lie)}}，应宣布本局作废。',
    why: '三颗骰子都放平才有效，无效的原因也必须让全台听到。',
  },
  'good-throw-voided': words(
    '有效骰子被判无效',
    '三颗骰子都放平了，你却宣布本局作废。',
    `这次摇骰有效：${RESULT}。`,
    '把有效的一局作废，等于夺走所有赢家应得的赔付。',
  ),
  'wrong-announcement': words(
    '报点有误',
    '你报的是：{{saidFaces, list}}，{{saidTotal}} 点，{{saidSize, word(in: sicBo.size)}}。',
    `应为：${RESULT}。`,
    '4 至 10 是小，11 至 17 是大。三颗相同是围骰，不算大也不算小。',
  ),
  'wrong-key': words(
    '输错点数',
    '你输入了 {{keyed, list}}。',
    '骰子是 {{faces, list}}。',
    '灯按输入亮，而每一注都按灯结算。',
  ),
  'settled-early': {
    ...words(
      '未输入结果',
      '还没输入结果，你就要结算。',
      '先开盅、报点并输入点数。',
      '动筹码之前，先用灯让大家看清哪些注赢。',
    ),
    did_cover: '还没输入结果，你就要盖盅。',
  },
  'winner-taken': words(
    '错杀赢注',
    `你杀了${SPOT}上的注码。`,
    '开 {{faces, list}}，这注赢。应留在原处，赔 {{win, money}}。',
    '只有未亮灯格上的注才输。',
  ),
  'loser-left': words(
    '漏杀输注',
    '台面上还有输注，你就结束了本局。',
    `杀掉${SPOT}上的 {{bet, money}}。`,
    '漏杀的输注会被玩家拿回，或白白再玩一局。',
  ),
  'paid-early': words(
    '未杀先赔',
    `${SPOT}上还有输注，你就赔了赢注。`,
    '先杀掉所有输注。',
    '台面清干净后，输注就不会被挪到亮灯格，也不会被误赔。',
  ),
  'loser-paid': {
    ...words('错赔输注', `你赔了${SPOT}上的注码。`, '开 {{faces, list}}，这注输。应杀注。', '只赔亮灯格上的注。'),
    due_triple: '围骰不论总点数多少，通杀小、大、单、双。应杀注。',
  },
  'wrong-pay': words(
    '赔付有误',
    `${SPOT}上的 {{bet, money}}，你赔了 {{sum, money}}。`,
    '开 {{faces, list}}，这注 1 赔 {{odds}}：{{win, money}}。',
    '赔付额是注额乘赔率，本金留在原处。三军按开出该点的骰子颗数赔。',
  ),
  'wrong-winners': words(
    '中奖格有误',
    '漏选中奖格：{{missedCount}}。错选未中格：{{extraCount}}。',
    '开 {{faces, list}}，有 {{dueCount}} 格中奖。',
    '逐行检查：大小、总点、对子和围骰、两骰组合、三军。',
  ),
  'needless-call': {
    title: '多余的口令',
    'did_place-bets': '已停止下注，你却请玩家下注。',
    did_opening: '没有盅可开，你却喊开盅。',
    did_void: '没有待判定的骰子，你却宣布本局作废。',
    did_bell: '还没开始下注，你就按了铃。',
    did_result: '没有骰子可看，你却给出了结果。',
    did_refuse: `你拒收了${SPOT}上的有效注码。`,
    due: '继续本局。',
    why: '无故喊口令会耽误游戏，也让玩家困惑。',
  },
};
