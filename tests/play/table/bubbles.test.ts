import { expect, it } from 'vitest';
import { addBubbles, type Bubble } from '../../../src/play/table/bubbles';

function bubble(by: Bubble['by'], text: string): Bubble {
  return { id: text, by, text, unread: true, unsaid: true };
}

const toSay = (bubbles: Bubble[]): string[] => bubbles.filter(({ unsaid }) => unsaid).map(({ text }) => text);

it('players wait their turn, but never more than two lines wait', () => {
  const shown = ['One', 'Two', 'Three'].reduce<Bubble[]>((all, text, by) => addBubbles(all, [bubble(by, text)]), []);
  expect(toSay(shown)).toEqual(['Two', 'Three']);
});

it('the trainee’s call is said at once, and the line that it cuts short can still be read', () => {
  const shown = addBubbles([bubble('floor', 'Carry on')], [bubble('dealer', 'No dice')]);
  expect(shown.map(({ text }) => text)).toEqual(['Carry on', 'No dice']);
  expect(toSay(shown)).toEqual(['No dice']);
});

it('a call that is answered is said first, and is not kept for reading', () => {
  const shown = addBubbles([bubble('dealer', 'Push')], [bubble('dealer', 'Floor'), bubble('floor', 'Carry on')]);
  expect(toSay(shown)).toEqual(['Floor', 'Carry on']);
  expect(shown.map(({ unread }) => unread)).toEqual([false, true]);
});
