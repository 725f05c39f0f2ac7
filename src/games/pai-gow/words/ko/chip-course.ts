export const chipCourse = {
  unit: { chips: '실제 칩' },
  lesson: {
    'read-chips': { title: '칩 읽기', about: '금액 표시 없이 벳의 금액을 알아봅니다.' },
    'handle-chips': { title: '칩 다루기', about: '딜러처럼 다시 쌓고, 나눠서 확인하고, 높이를 맞춥니다.' },
    'chip-commission': { title: '칩으로 하는 커미션', about: '맞는 칩을 페이하고 거스름을 줍니다.' },
    'real-table': { title: '실제 테이블', about: '정렬되지 않은 카지노 카드, 금액 표시는 없습니다.' },
  },
  skill: {
    'read-stack': '칩 읽기',
    restack: '벳 다시 쌓기',
    'size-in': '높이 맞추기',
    'chip-commission': '칩으로 하는 커미션',
  },
  drill: {
    'read-stack': { title: '한눈에 칩 읽기', task: '$t(chipLesson.read.task)' },
    'chip-commission': { title: '칩으로 하는 커미션', task: '벳을 읽고 이긴 플레이어에게 칩으로 페이하세요.' },
  },
  task: {
    'read-stack': '$t(chipLesson.read.task)',
    restack: '딜 전에 벳을 정돈하세요.',
    'in-action': '딜 전에 벳을 정돈하세요.',
  },
  step: { 'read-stack': '칩 읽기' },
  mark: {
    'misread-stack': {
      title: '칩을 잘못 읽음',
      did: '{{sum, money}}(으)로 읽었습니다.',
      due: '{{working}} = {{due, money}}',
      why: '벳을 잘못 읽으면 페이도 틀립니다.',
    },
  },
  idea: {
    restack: {
      title: '섞인 벳 다시 쌓기',
      text: '플레이어는 칩을 아무 순서로나 쌓습니다. 딜하기 전에 색이 섞인 벳은 가장 큰 칩이 아래로 가게 다시 쌓으세요. 그러면 큰 칩을 놓치지 않고 바로 읽을 수 있습니다.',
    },
    inAction: {
      title: '고액 칩 콜',
      text: '내 하우스는 누가 고액 칩을 거는지 알고자 합니다. 플레이어가 $100 이상의 칩을 처음 걸면 딜하기 전에 그 색을 콜하세요. 벳을 탭하면 콜이 나옵니다.',
    },
    sameColours: {
      title: '같은 색으로 페이',
      text: '색이 섞인 벳은 같은 색으로 한 색씩 페이합니다. 이번에도 커미션은 없습니다.',
      text_high:
        '색이 섞인 벳은 같은 색으로 한 색씩 페이합니다. $100 이상의 칩을 다른 색으로 페이하려면 먼저 플로어를 부르세요. 이번에도 커미션은 없습니다.',
    },
    deducted: {
      title: '커미션을 빼고 페이',
      text: '벳을 읽고 머릿속으로 커미션을 뺍니다. 나머지를 큰 칩부터 랙에서 꺼냅니다. 센트는 동전으로 줍니다.',
    },
    collected: {
      title: '전액 페이 후 거스름',
      text: '이긴 금액 전부를 높이 맞춰 페이한 뒤 거기서 커미션을 걷어도 됩니다. 페이를 튜브로 끌면 그 색의 칩 하나를 걷습니다. 거스름은 랙에서 꺼내 플레이어에게 줍니다.',
    },
    prepaid: {
      title: '벳 옆에 놓인 커미션',
      text: '내 하우스에서는 플레이어가 벳 옆에 커미션을 미리 놓을 수 있습니다. 그 벳이 이기면 전액을 페이하고 그 칩을 랙에 넣습니다. 이기지 못하면 그 칩은 플레이어의 것입니다.',
    },
    casinoCards: {
      title: '카지노 카드',
      text: '실제 칩과 함께 카지노 카드를 쓰며, 자동으로 정렬되지 않습니다. 카드는 모서리를 보고 읽습니다. 같은 랭크, 같은 무늬 5장, 연속된 5장의 순서로 찾으세요. 카드를 옆으로 밀면 자리를 옮길 수 있습니다.',
    },
    atTheSeat: {
      title: '자리에서 읽기',
      text: '플레이어의 카드는 플레이어가 놓은 순서 그대로 그 자리에 있습니다. 하이, 로우의 순서로 핸드를 속으로 말해 보세요. 내 핸드와 비교한 다음에 벳을 읽습니다.',
    },
  },
  chipTask: {
    noCommission: '이 연습 테이블에는 커미션이 없습니다.',
    order: { ask: '순서가 맞는 벳을 탭하세요.', why: '가장 큰 칩이 맨 아래, 가장 작은 칩이 맨 위입니다.' },
    net: {
      ask: '이 벳이 이겼습니다. 커미션을 뺀 페이를 탭하세요.',
      why: '{{bet, money}}에서 {{commission, money}}를 빼면 {{net, money}}입니다: {{working}}.',
    },
    change: {
      ask: '{{bet, money}}를 페이하고 커미션으로 이 칩을 걷습니다. 거스름은 얼마인가요?',
      taken: '걷는 칩',
      why: '{{taken, money}}를 걷었고 커미션은 {{commission, money}}입니다. 그러므로 {{back, money}}를 돌려줍니다.',
    },
    sheet: '이 벳이 이겼습니다. 커미션과 페이를 쓰세요.',
  },
  sheet: {
    how: {
      'read-stack': '$t(chipLesson.read.how)',
      'chip-commission':
        '각 벳을 읽고 커미션과 커미션을 뺀 페이를 쓰세요. 커미션: {{rounding, word(in: paiGow.rate)}}.',
    },
  },
};
