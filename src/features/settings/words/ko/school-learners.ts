export const schoolLearners = {
  signedIn: '학교에 로그인됨',
  needsCode: '학교 코드 필요',
  signOutTitle: '{{name}} 님을 학교에서 로그아웃할까요?',
  signOutWarning: '돌아오려면 코드가 필요합니다. 지금 보낼 수 없는 기록은 보관됩니다.',
  signOut: '로그아웃',
  unsent: '이 중 {{count, grouped}}건은 아직 학교에 전송되지 않아 사라지게 됩니다.',
};
