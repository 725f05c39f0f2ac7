import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { GAMES } from '../../src/app/games';
import { sharedClassroomUrl, venueIn } from '../../src/play/classroom-link';
import { resolveLink } from '../../src/features/open-link/resolve-link';

const QUERY = 'game=pai-gow&house=atlantic-city&variant=face-up&way=school';

beforeEach(() => void vi.stubGlobal('location', { origin: 'http://127.0.0.1', pathname: '/', search: '' }));
afterEach(() => void vi.unstubAllGlobals());

it('carries the house and its overrides, and nothing else of a round or a device', () => {
  const venue = venueIn(new URLSearchParams(`lang=ko&shuffle=machine&${QUERY}`), GAMES);
  expect(sharedClassroomUrl(venue, ['hand', 'As'])).toBe(`http://127.0.0.1/?${QUERY}#/classroom/hand/As`);
});

it.each(['game=chess', 'way=mine'])('refuses %s', (query) => {
  expect(() => venueIn(new URLSearchParams(query), GAMES)).toThrow('linkValue');
});

it('opens when it is pasted into an installed app', async () => {
  const link = `/?${QUERY}#/classroom/sheet/house-way/10/monday/rule:pair`;
  expect(await resolveLink(GAMES, `Try http://127.0.0.1:1${link}.`)).toBe(link);
});
