import { expect, test } from 'vitest';
import { encode, workbook } from '../certify/staff-list/staff-list';
import { expectRefused, outputOf, useCommand } from './command';

const { run } = useCommand();
const read = (input: string | Buffer, ...options: string[]) =>
  JSON.parse(outputOf(run(['roster', '-', '--json', ...options], input)));
const LIST = 'Night shift\nName,Badge\nIda Moss,#007\nTotal,1\n';

test('the JSON has the people, and each row that is left out', () =>
  expect(read(LIST)).toEqual({
    people: [{ name: 'Ida Moss', badge: '007' }],
    skipped: [
      { line: 1, text: 'Night shift', cause: 'title', reason: 'It is a title, not a person.' },
      { line: 4, text: 'Total, 1', cause: 'total', reason: 'It is a total, not a person.' },
    ],
  }));

test('in words, it names the columns and says when it is unsure', () => {
  expect(outputOf(run(['roster', '-'], LIST))).toMatch(
    /^Full name: Name\nBadge: Badge\n\nTo add: 1\n +3 +007 +Ida Moss\n/,
  );
  expect(outputOf(run(['roster', '-'], 'Ida Moss,007'))).toContain('Please check: No row names the columns');
});

test('an unclear encoding is told of, and can be given', () => {
  const bytes = encode('Name\nJiří Dvořák', 'windows-1250');
  expect(read(bytes).unsure).toMatchObject([{ cause: 'encoding' }]);
  expect(read(bytes, '--encoding', 'cp1250')).toEqual({ people: [{ name: 'Jiří Dvořák', badge: '' }], skipped: [] });
});

test('a sheet of a workbook can be chosen', () => {
  const bytes = workbook({ Day: [['Name'], ['Ida Moss']], Night: [['Name'], ['Leo Park']] });
  expect(read(bytes).unsure).toMatchObject([{ cause: 'sheet' }]);
  expect(read(bytes, '--sheet', 'night')).toEqual({ people: [{ name: 'Leo Park', badge: '' }], skipped: [] });
  expectRefused(run(['roster', '-', '--sheet', 'Swing'], bytes), 'Day, Night');
});

test.each([
  [['missing.csv'], '', 'There is no file missing.csv'],
  [['-'], '', 'no people'],
  [['-'], Buffer.from('d0cf11e0a1b11ae1', 'hex'), '.xls'],
  [['-'], 'Name\n"Ida', 'line 2'],
  [['-', '--encoding', 'morse'], LIST, 'no encoding "morse"'],
])('%j is refused', (args, input, cause) => expectRefused(run(['roster', ...args], input), cause));

test('it has help', () => expect(outputOf(run(['roster', '--help']))).toContain('--encoding'));
