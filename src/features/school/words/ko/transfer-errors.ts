export const transferRefusal = {
  moveNothing: '이 백업에는 명단, 하우스, 시험, 결과가 없습니다. 학습자의 연습 기록은 참여할 때 본인이 가져옵니다.',
  moveUnreadable: '기록이 손상되어 읽을 수 없습니다.',
  moveRefused: '게임 규칙에 맞지 않습니다. 기기에서 열어 이유를 확인하세요.',
  moveTooLarge: '기록이 {{megabytes}}MB보다 큽니다.',
  moveOtherGroup: '이 사람 또는 기록은 담당이 아닌 그룹에 있습니다.',
  moveBadgeTaken: '학교에서 이 사번은 {{name}}의 것입니다. 학교에서 이름이나 사번을 고친 뒤 다시 옮기세요.',
  moveAmbiguous: '이름이 같은 사람이 여럿입니다. 학교 명단에서 각자의 사번을 입력한 뒤 다시 옮기세요.',
  moveDiffers: '학교에 이미 있는 기록이며, 학교의 검토 내용을 유지합니다. 기록을 열어 기기에서 한 일을 다시 하세요.',
  moveOwnRecord: '본인의 기록입니다. 다른 감독자에게 옮겨 달라고 하세요.',
  moveWithdrawn: '학교가 이 응시의 인증서를 철회했습니다.',
  moveFuture: '합격일이 미래입니다. 기기에서 날짜를 고친 뒤 백업을 새로 만드세요.',
};
