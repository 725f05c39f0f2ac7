export const thumb = {
  needTwo: '点两张牌作为前手',
  player: '玩家',
  dealer: '荷官（你）',
  bet: '注额 {{bet, money}}',
  paid: '已赔 {{paid, money}}',
  take: '杀注',
  you: '你',
  empty: '空位',
  pickStack: '点最先派出的那一叠。',
  pickPlace: '点应得第一手牌的位置。',
};
