export const checker = { onTable: { put: '放到台上', hide: '隐藏答案', show: '显示答案' } };
