import { encode, workbook } from '../certify/staff-list/staff-list';
import { Supervisor, upload } from './support/supervisor';
import { expect, test } from './support/test';

test('the preview changes the encoding, takes back a row, and reads a large workbook', async ({ page }) => {
  const supervisor = await Supervisor.arrive(page);
  await supervisor.open('import');
  await supervisor.choose(upload('staff.csv', encode('Name,Badge\nJiří Dvořák,1\nTest Student,2', 'windows-1250')));
  await page.locator('[name=encoding]').selectOption('utf-8');
  await expect(page.locator('[data-refused]')).toContainText('Choose another encoding');
  await page.locator('[name=encoding]').selectOption('windows-1250');
  await expect(supervisor.rows('ready')).toHaveText([/Jiří Dvořák/]);
  await supervisor.do('include');
  await expect(supervisor.rows('ready')).toHaveCount(2);

  // At this size the reader would use a worker, if it were left to unpack the file itself.
  const people = Array.from({ length: 5000 }, (_, i) => ['Ida Moss', `B${i}`]);
  await supervisor.choose(
    upload('staff.xlsx', workbook({ Cover: [['Golden Lotus']], Staff: [['Name', 'Badge'], ...people] })),
  );
  await expect(page.locator('[data-do=add]')).toContainText('5,000');
});
