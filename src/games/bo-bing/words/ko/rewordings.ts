export const rewordings = {
  game: {
    'bo-bing': {
      says: {
        roundTakenOver: '게임 {{number}}, 이어받음',
        card: {
          watched: '완벽한 게임',
          notKept: '시범 게임은 점수에 기록되지 않습니다.',
          clean: '실수 없는 게임',
          next: '다음 게임',
          again: '같은 게임 다시',
          link: '이 게임의 링크',
          linkAbout: '어느 기기에서나 같은 주사위와 플레이어로 열립니다.',
          saveFile: '게임 파일 저장',
        },
        nudge: {
          guided: {
            reason: '이렇게 진행됩니다. 이제 코치와 함께 직접 테이블을 맡아 보세요.',
            label: '가이드로 심판하기',
          },
          practice: { reason: '이제 코치 없이 심판할 수 있습니다.' },
        },
        houses: {
          noneYet:
            '내 테이블의 규칙을 입력하려면 아래에서 가장 비슷한 하우스를 골라 복사 후 편집을 누르세요. 받은 하우스를 가져올 수도 있습니다.',
          edit: { newName: '내 테이블' },
        },
        learn: {
          course: { about: '레슨 {{of}}개 중 {{done}}개 완료. 모두 테이블에서 진행합니다. 내 규칙: {{house}}.' },
          lesson: { courseDone: '마지막 레슨이었습니다. 이제 드릴과 연습 게임으로 실력을 다지세요.' },
          today: {
            practice: '연습 게임',
            practiceAbout: '코스를 마쳤고 복습할 것도 없습니다. 안내 없이 전체 게임을 심판하세요.',
            deal: '연습 게임 심판하기',
          },
          progress: {
            about: '이 기기에서 한 레슨, 드릴, 완료한 게임으로 계산합니다.',
            accuracyAbout: '심판한 날마다 코치 없이 맞힌 단계의 비율입니다.',
            noData: '아직 표시할 것이 없습니다. 코치 없이 심판하면 채워집니다.',
          },
          ready: {
            rounds: {
              name: '게임',
              basis: '최근 전체 연습 게임 {{rounds}}번이 모두 {{score}}점 이상입니다. 이어받은 게임은 제외합니다.',
            },
          },
          drills: { oneSkillAbout: '게임의 한 단계를 반복합니다.' },
          drill: { par: '자체 추정으로, 준비된 심판은 문제당 약 {{seconds}}초 걸립니다.' },
          book: { about: '내 규칙: {{house}}. 관습은 저마다 다르니 실제 게임 전에 합의하세요.' },
        },
      },
    },
  },
};
