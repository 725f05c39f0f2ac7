export const checker = { onTable: { put: '테이블에 올리기', hide: '정답 가리기', show: '정답 보기' } };
