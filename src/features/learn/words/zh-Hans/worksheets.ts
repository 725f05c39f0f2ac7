export const worksheets = { printWorksheets: '打印练习卷' };
