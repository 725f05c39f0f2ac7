import { describe, expect, test, vi } from 'vitest';
import { GAMES } from '../../../src/app/games';
import { packExam } from '../../../src/certify/exam/packed-exam';
import { resolveLink } from '../../../src/features/open-link/resolve-link';
import { packHouse } from '../../../src/formats/packed-house';
import { examOf } from '../../certify/attempts';

vi.stubGlobal('location', { pathname: '/here/', search: '' });

const { rules } = await GAMES[0].loadHouses();
const PATHS = [`#/house/${packHouse({ ...rules.base, name: '금룡' }, rules)}`, `#/exam/${packExam(examOf())}`];

const SENT: Readonly<Record<string, (link: string) => string>> = {
  alone: (link) => link,
  'among spaces': (link) => ` \n${link}\t\n`,
  'at the end of a sentence': (link) => `Open ${link}. Then tell me.`,
  'in brackets': (link) => `Here <${link}> (by Friday)`,
  'in Korean': (link) => `링크는 ${link}입니다`,
  'in Chinese': (link) => `链接：${link}。谢谢`,
  'after another link': (link) => `See https://example.org/?a=1#/help and ${link} today`,
  'wrapped in a reply': (link) => `> ${link.replace(/.{60}/g, '$&\r\n> ')}\r\n> Thanks`,
  'with invisible breaks': (link) => link.replace(/.{20}/g, '$&\u200b'),
  'through a mail filter': (link) => `https://filter.example/?url=${encodeURIComponent(link)}&data=05`,
};

describe.each(PATHS)('%#', (path) => {
  const link = `https://elsewhere.example/training/${path}`;

  test.each(Object.keys(SENT))('a link from another host is found %s', async (how) => {
    expect(await resolveLink(GAMES, SENT[how](link))).toBe(`/here/${path}`);
  });

  test('one that is cut short or changed is refused', async () => {
    for (const broken of [link.slice(0, -2), link.slice(0, 50), `${link.slice(0, -1)}_`])
      await expect(resolveLink(GAMES, broken)).rejects.toMatchObject({ code: 'brokenLink' });
  });

  test('one of a later release says so', async () => {
    await expect(resolveLink(GAMES, link.replace(/\/\d\./, '/9.'))).rejects.toMatchObject({ code: 'newerFile' });
  });
});

test('a round’s link opens too, and other text does not', async () => {
  expect(await resolveLink(GAMES, 'Try https://a.example/?seed=f1&game=sic-bo.')).toBe('/here/?seed=f1&game=sic-bo');
  await expect(resolveLink(GAMES, 'https://a.example/?seed=1&mode=x')).rejects.toMatchObject({ code: 'linkValue' });
  await expect(resolveLink(GAMES, ' ')).rejects.toMatchObject({ code: 'noLink', facts: { case: 'empty' } });
  await expect(resolveLink(GAMES, 'https://a.example/#/rules')).rejects.toMatchObject({ code: 'noLink' });
});
