export const dealingPhrases = {
  phrasebook: {
    when: {
      offerBank: '베팅이 끝나 다음 플레이어에게 뱅크를 권할 때.',
      passesBank: '뱅크를 권했는데 플레이어가 원하지 않을 때.',
      closeFirst: '첫 카드 전에 베팅을 마감할 때.',
      closeForGenerator: '숫자가 보이기 전에 베팅을 마감할 때.',
      generated: '생성기나 머신의 숫자를 콜할 때.',
      search: '남은 카드가 4장이 아니어서 플로어를 불렀을 때.',
      voidHand: '6장이나 8장인 핸드를 찾았을 때.',
      voidDeck: '모든 핸드가 7장이어서 덱을 플로어에게 넘겼을 때.',
    },
    response: {
      offerBankOn: '다음 플레이어에게 뱅크를 권합니다.',
      search: '핸드를 뒤집지 않고 하나씩 셉니다.',
    },
  },
};
