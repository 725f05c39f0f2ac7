export const homeworkRefusal = {
  stale_homework: '방금 다른 사람이 바꿔서 변경 내용을 저장하지 않았습니다. 확인한 뒤 다시 시도하세요.',
  dueInPast: '이미 지난 날짜입니다. 오늘이나 그 이후 날짜를 고르세요.',
  dueTooLate: '숙제 기한은 1년 이내여야 합니다.',
  badTimeZone: '학교가 이 기기의 시간대를 알지 못합니다.',
  taskNotInHouse: '과제 중 일부가 그룹의 하우스({{house}})에 없습니다.',
  guidedHasNoScore: '최저 점수는 코치 없는 라운드에만 정할 수 있습니다.',
  notInThisGroup: '이 그룹에 없는 사람이 있습니다. 페이지를 새로 고치세요.',
  tooMuchHomework: '한 그룹의 숙제는 {{most, grouped}}개까지입니다. 오래된 숙제를 회수하세요.',
  noBuiltInHouse: '이 게임에는 그런 기본 제공 하우스가 없습니다. 있는 하우스: {{allowed, list}}.',
  houseOfOthers: '다른 감독자의 그룹이 이 하우스를 씁니다. 새 하우스로 게시하세요.',
  houseNameTaken: '학교에 “{{name}}” 하우스가 이미 있습니다.',
  houseInUse: '아직 이 하우스를 쓰는 그룹이 있습니다. 먼저 다른 하우스를 지정하세요.',
};
