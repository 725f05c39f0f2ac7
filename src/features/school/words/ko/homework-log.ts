export const homeworkLog = {
  kind: {
    housePublished: '“{{house}}” 하우스를 게시했습니다.',
    houseRevised: '“{{house}}” 하우스의 {{revision}}차 개정을 게시했습니다.',
    houseRemoved: '“{{house}}” 하우스를 삭제했습니다.',
    houseChosen: '그룹의 하우스를 “{{house}}”(으)로 정했습니다.',
    homeworkMoved: '숙제 기한을 {{from}}에서 {{due}}(으)로 바꿨습니다.',
    homeworkTakenBack: '{{due}}까지인 숙제를 회수했습니다.',
    planTakenBack: '3주 과정을 회수했습니다.',
  },
  name: {
    housePublished: '하우스 게시',
    houseRevised: '하우스 개정',
    houseRemoved: '하우스 삭제',
    houseChosen: '하우스 지정',
    homeworkMoved: '숙제 기한 변경',
    homeworkTakenBack: '숙제 회수',
    planTakenBack: '과정 회수',
  },
};
