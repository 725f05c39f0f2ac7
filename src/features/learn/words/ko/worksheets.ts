export const worksheets = { printWorksheets: '연습지 인쇄' };
