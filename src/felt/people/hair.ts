import { line, mirrored, shape, spot } from '../art/shapes';
import type { Pen } from '../picture';
import type { HairStyle, Look } from './looks';

const SHINE = 'rgba(255, 255, 255, 0.16)';

const BEHIND: Readonly<Partial<Record<HairStyle, string>>> = {
  bob: 'M0-29C20-29 27-14 27 4C27 14 26 21 20 23H-20C-26 21-27 14-27 4C-27-14-20-29 0-29Z',
  long: 'M0-29C21-29 26-12 26 4C26 18 31 28 26 38Q18 42 12 34V10H-12V34Q-18 42-26 38C-31 28-26 18-26 4C-26-12-21-29 0-29Z',
  bun: 'M0-38A11 9 0 1 1 0-20A11 9 0 1 1 0-38Z',
};

const CROP = 'M-20 0C-25-20-14-29 0-29C14-29 25-20 20 0L17-4L16-13Q0-19-16-13L-17-4Z';

const IN_FRONT: Readonly<Record<HairStyle, string>> = {
  short: CROP,
  curly: CROP,
  peaked: CROP,
  parted: 'M-20 1C-26-16-20-25-11-26C0-35 27-28 20 1L17-4L16-12Q2-11-9-18Q-15-14-17-4Z',
  bald: 'M-20 3Q-24-10-16-18Q-18-8-17 0ZM20 3Q24-10 16-18Q18-8 17 0Z',
  bob: 'M-21 10C-27-18-14-28 0-28C14-28 27-18 21 10Q18 0 17-9Q4-10-5-17Q-10-11-17-8Q-18 0-21 10Z',
  long: 'M-21 10C-26-18-14-28 0-28C14-28 26-18 21 10Q18-10 4-18Q-4-9-17-6Q-18 2-21 10Z',
  bun: 'M-20 1C-25-18-14-28 0-28C14-28 25-18 20 1Q16-13 0-18Q-16-13-20 1Z',
  cap: 'M-21 2L-21-14H21L21 2L16-8L11-6L8-10L2-6L-2-10L-8-6L-11-10L-16-7Z',
};

export function paintHairBehind(pen: Pen, { style, hair }: Look): void {
  const behind = BEHIND[style];
  if (behind) shape(pen, behind, hair);
  if (style !== 'curly') return;
  for (let turn = -2.1; turn < 2.2; turn += 0.42) spot(pen, Math.sin(turn) * 20, -5 - Math.cos(turn) * 20, 9, 9, hair);
}

function paintCap(pen: Pen, colour: string): void {
  shape(pen, 'M-22-11C-23-36 23-36 22-11Q0-17-22-11Z', colour);
  // The peak is worn to one side.
  shape(pen, 'M4-15Q24-24 35-13Q30-7 20-10Z', colour);
  line(pen, 'M5-14Q22-9 34-12M0-29V-16', 'rgba(0, 0, 0, 0.3)', 1.4);
  spot(pen, -8, -21, 3.4, 3.4, '#fdfaf1');
}

function paintPeakedCap(pen: Pen, { coat, trim }: Look): void {
  shape(pen, 'M-20-13L-26-25Q0-39 26-25L20-13Z', coat);
  shape(pen, 'M-21-17H21V-11Q0-2-21-11Z', trim);
  mirrored(pen, () => shape(pen, 'M0-29L4-27V-22L0-18Z', '#ecd08a'));
}

export function paintHair(pen: Pen, look: Look): void {
  shape(pen, IN_FRONT[look.style], look.hair);
  if (look.style === 'cap') paintCap(pen, look.trim);
  else if (look.style === 'peaked') paintPeakedCap(pen, look);
  else line(pen, look.style === 'bald' ? 'M-8-19Q-2-22 5-20' : 'M-13-21Q-4-27 8-24', SHINE, 2.6);
}
