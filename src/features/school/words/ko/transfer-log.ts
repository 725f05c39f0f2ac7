export const transferLog = {
  kind: {
    movedIn_people: '기기에서 {{added}}명을 옮겼습니다.',
    movedIn_records: '기기에서 하우스, 시험, 결과 또는 참관 테스트 {{added}}건을 옮겼습니다.',
    signOffMovedIn: '기기에서 {{signer}} 이름으로 승인된 “{{exam}}” 결과({{result}})를 옮겼습니다.',
    waiversMovedIn: '감점 {{waivers}}건이 면제된 “{{exam}}” 결과({{result}})를 옮겼습니다.',
    observedMovedIn: '기기에서 {{signer}} 이름으로 판정된 참관 테스트를 옮겼습니다.',
    personErased: '한 사람과 그 기록을 모두 지웠습니다.',
    schoolRestored: '{{madeAt}}의 백업으로 학교를 복원했습니다.',
  },
  name: {
    movedIn: '기록 옮기기',
    signOffMovedIn: '옮겨 온 승인',
    waiversMovedIn: '옮겨 온 면제',
    observedMovedIn: '옮겨 온 참관 테스트',
    personErased: '영구 삭제',
    schoolRestored: '복원',
  },
};
