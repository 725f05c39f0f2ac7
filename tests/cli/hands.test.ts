import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { ENCODINGS } from '../formats/encodings';
import { ALL_HANDS, column, HANDS_BY_RULE } from '../games/pai-gow/rules/known';
import { expectRefused, outputOf, useCommand } from './command';

const { run, script, folder } = useCommand();

const HAND = '9c 9d 4h 4s Kd 7c 2h';
const SPLIT = '{"high":["9d","9c","Kd","7c","2h"],"low":["4s","4h"],"rule":"two-pair-split"}\n';

describe('set', () => {
  test('takes cards as one argument or as seven', () => {
    expect(outputOf(run(['set', '--json', HAND]))).toBe(SPLIT);
    expect(outputOf(run(['set', ...HAND.split(' '), '--json', '--game', 'pai-gow', '--house', 'default']))).toBe(SPLIT);
  });

  test('reads cards as people type them, from arguments, standard input and a file', () => {
    const lines = [
      '9c9d4h4sKd7c2h',
      '梅花9，方块9，红桃4，黑桃4，方块K，梅花7，红桃2',
      '"9c";"9d";"4h";"4s";"Kd";"7c";"2h"',
    ];
    const input = [...lines, ';;;;;;'].join('\r\n');
    writeFileSync(join(folder, 'hands.csv'), input);
    expect(outputOf(run(['set', '--json', ...'c9-d9 four of hearts 4s 다이아 킹 ７ｃ 2h'.split(' ')]))).toBe(SPLIT);
    expect(outputOf(run(['set', '--json'], input))).toBe(SPLIT.repeat(3));
    expect(outputOf(run(['set', '--json', 'hands.csv']))).toBe(SPLIT.repeat(3));
  });

  test('follows --way, and says why', () => {
    const output = outputOf(run(['set', HAND, '--way', 'atlantic-city']));
    expect(output).toMatch(
      /^High +9d 9c 4s 4h 2h +\(Two pairs\)\nLow +Kd 7c .*\nRule +two-pair-keep: .*nines and fours/,
    );
  });

  test.each(Object.entries(ENCODINGS))('reads lines of %s', (_, encode) => {
    const input = encode(`${HAND}\r\n\r\n  \n9♣,9♦, 4♥\uFE0F 4♠ KD 7C 2H\r${HAND}`);
    expect(outputOf(run(['set', '--json'], input))).toBe(SPLIT.repeat(3));
  });

  test('stops at a bad line and names it, counting right through a long input', () => {
    const result = run(['set', '--json'], `${HAND}\r\n`.repeat(5000) + 'As Ks\r\n' + HAND);
    expectRefused(result, 'Line 5001: A hand has seven cards, not 2.');
    expect(result.stdout).toBe(SPLIT.repeat(5000));
  });

  test('is quiet when its reader leaves early', async () => {
    const child = spawn(process.execPath, [script, 'set']);
    // The command leaves without reading the rest.
    child.stdin.on('error', () => undefined).end(`${HAND}\n`.repeat(20_000));
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ status: child.exitCode, stderr }).toEqual({ status: 0, stderr: '' });
  });

  test.each([
    ['nothing', '\n\n', 'no cards to set'],
    ['an endless line', 'x'.repeat(5000), 'limit of 1000 characters'],
    ['binary', Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'not text'],
  ])('refuses %s on standard input', (_, input, cause) => {
    expectRefused(run(['set'], input), cause);
  });
});

describe('audit', () => {
  test('gives the known counts as JSON', () => {
    const output = outputOf(run(['audit', '--way', 'connecticut', '--json']));
    expect(JSON.parse(output)).toEqual({ hands: ALL_HANDS, fouls: 0, rules: column(HANDS_BY_RULE, 2) });
  });

  test('prints a table for las-vegas by default', () => {
    expect(outputOf(run(['audit']))).toMatch(
      /las-vegas[^]*four-aces-split +14,740[^]*154,143,080\nFouls +0\nCould be better +0\n$/,
    );
  });
});

test.each(['serve', 'set', 'audit', 'demo', 'score'])('%s has --help', (command) => {
  const help = outputOf(run([command, '--help']));
  expect(help).toContain(`Usage: dragon-head ${command}`);
  expect(help).not.toMatch(/cli\.\w+|\{\{/);
});

test.each([
  [['set', '9c 9d 4h 4s Kd 7c 1x'], '"1x" is not a card'],
  [['set', '9c 9d 4h 4s Kd 7c 9C'], '9c is there twice'],
  [['set', '9c 9d 4h 4s K 7c 2h'], '"K" has no suit'],
  [['set', '9c 9d 4h 4s Kd 7c', 'cli', 'package.json'], 'put * in quotes'],
  [['set', 'absent.txt'], 'no file absent.txt'],
  [['set', '9c 9d'], 'seven cards, not 2'],
  [['set', HAND, '--way', 'reno'], 'no house way "reno". The ways are las-vegas, atlantic-city'],
  [['set', HAND, '--way', 'two\nlines'], 'no house way "two lines"'],
  [['audit', '--way', 'constructor'], 'no house way'],
  [['audit', '--way'], 'argument missing'],
  [['audit', '--house', 'reno'], 'no house "reno"'],
  [['audit', '--game', 'craps'], 'no game "craps"'],
  [['audit', '--jsno'], "unknown option '--jsno'"],
  [['audit', 'school'], 'too many arguments'],
  [['deal'], 'no command "deal"'],
  [['--loud'], "unknown option '--loud'"],
])('%j is refused in one line', (args, cause) => {
  const result = run(args);
  expectRefused(result, cause);
  expect(result.stdout).toBe('');
});

test('a way or a house may be named as the app writes it', () => {
  expect(outputOf(run(['audit', '--way', 'Atlantic City']))).toContain('in the atlantic-city way');
  expect(outputOf(run(['audit', '--house', 'Atlantic City']))).toContain('in the atlantic-city way');
});
