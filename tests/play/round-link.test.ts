import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/app/games';
import { packHouse } from '../../src/formats/packed-house';
import { DEFAULT_HOUSE, HOUSE_NAMES } from '../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../src/games/pai-gow/procedure/house-rules';
import { WAY_NAMES, WAYS } from '../../src/games/pai-gow/rules/built-in-house-ways';
import { setUp } from '../../src/games/pai-gow/ui/round/set-up';
import { parseDisplay } from '../../src/play/display';
import { formatLink, parseLink, type RoundLink } from '../../src/play/round-link';

function parse(query: string): RoundLink {
  return parseLink(new URLSearchParams(query), GAMES);
}

describe('a link', () => {
  it('means the same fixed round wherever only the seed is given', () => {
    const { seed, settings } = parse('seed=abc&utm_source=mail');
    expect(seed).toBe('abc');
    expect(settings).toEqual({
      mode: 'guided',
      chips: 'labels',
      extent: 'full',
      shuffle: 'hand',
      house: 'default',
      bank: 'house',
      side: 'none',
      events: 'usual',
      variant: 'house',
      way: 'house',
    });
    expect(setUp(settings).house).toEqual(DEFAULT_HOUSE);
    expect(setUp(settings).scenario).toEqual({ shuffle: 'hand', extent: 'full', events: 'usual' });
  });

  it('carries every setting into the round', () => {
    const query = 'seed=1&shuffle=machine&extent=deal&way=school&players=2&events=quiet&incidents=foul,copy&rule=trips';
    const { house, scenario } = setUp(parse(query).settings);
    expect(house.way).toBe(WAYS.school);
    expect(scenario).toEqual({
      shuffle: 'machine',
      extent: 'deal',
      events: 'quiet',
      players: 2,
      incidents: ['foul', 'copy'],
      dealerRule: 'trips',
    });
  });

  it('takes the way from the house, unless it names another', () => {
    expect(setUp(parse('seed=1&house=atlantic-city').settings).house).toMatchObject({
      delivery: 'clockwise',
      way: WAYS['atlantic-city'],
    });
    expect(setUp(parse('seed=1&house=atlantic-city&way=las-vegas').settings).house).toMatchObject({
      delivery: 'clockwise',
      way: WAYS['las-vegas'],
    });
  });

  it('switches on the banking, side bets and game that it asks for', () => {
    expect(setUp(parse('seed=1&bank=co-bank&side=both&variant=queen-high&fortune=flush').settings)).toMatchObject({
      house: { banking: 'co-bank', dragonHand: true, variant: 'queen-high' },
      scenario: { bank: 'co-bank', sideBets: true, fortuneHand: 'flush' },
    });
  });

  it('keeps the Dragon Hand of a house that has it, unasked', () => {
    const house = packHouse({ ...DEFAULT_HOUSE, name: 'Ours', dragonHand: true }, houseRules);
    expect(setUp(parse(`seed=1&house=${house}`).settings).house.dragonHand).toBe(true);
    expect(setUp(parse('seed=1').settings).house.dragonHand).toBe(false);
  });

  it('is written one way, however it was given, and reads back the same', () => {
    const link = parse('players=2&animate=0&mode=guided&way=school&seed=%EC%9A%A9+%26%23');
    expect(formatLink(link)).toBe('seed=%EC%9A%A9+%26%23&way=school&players=2');
    expect(parse(formatLink(link))).toEqual(link);
  });

  it.each([
    'mode',
    'shuffle',
    'extent',
    'way',
    'players',
    'events',
    'incidents',
    'rule',
    'house',
    'bank',
    'side',
    'variant',
    'fortune',
    'game',
    'renderer',
    'animate',
  ])('is refused by name for a bad %s', (name) => {
    const query = `seed=1&${name}=7`;
    expect(() => [parseDisplay(new URLSearchParams(query)), setUp(parse(query).settings)]).toThrow(
      expect.objectContaining({ code: 'linkValue', facts: expect.objectContaining({ name, value: '7' }) as unknown }),
    );
  });

  it.each(['', 'x'.repeat(101)])('is refused for an empty or overlong seed', (seed) => {
    expect(() => parse(`seed=${seed}`)).toThrow(expect.objectContaining({ code: 'linkSeed' }));
  });

  it('can name every built-in house and house way', () => {
    expect(GAMES[0]?.choices.find(({ name }) => name === 'way')?.values).toEqual(['house', ...WAY_NAMES]);
    expect(GAMES[0]?.houses).toEqual(HOUSE_NAMES);
  });
});
