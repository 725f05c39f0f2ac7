export const glossary = {
  dome: { term: '玻璃罩', meaning: '罩住三颗骰子的玻璃盅，骰子在里面摇动。', forms: '玻璃罩' },
  edge: { term: '赌场优势', meaning: '长期来看，赌场从每笔注码中赚取的比例。', forms: '赌场优势' },
  layout: { term: '投注台面', meaning: '赌台上印有图案、供玩家下注的区域。', forms: '台面' },
  limit: { term: '限红', meaning: '一格上一笔注码的最高金额。', forms: '限红' },
  odds: { term: '赔率', meaning: '赢注每 1 单位获赔的数额。本金仍归玩家。', forms: '赔率' },
  rack: { term: '筹码盘', meaning: '荷官面前存放赌场筹码的盘子。', forms: '筹码盘' },
  spot: { term: '投注格', meaning: '台面上的一格，对应一种投注。', forms: '投注格' },
  taiSai: { term: '大细（Tai Sai）', meaning: '骰宝的别名，即“大小”。', forms: '大细' },
  triple: { term: '围骰', meaning: '三颗骰子点数相同。不算大，也不算小。', forms: '围骰' },
  void: { term: '作废局', meaning: '有骰子叠起或斜立的一局。所有注码不输不赢，重新摇骰。', forms: '作废' },
};
