import { expect, test } from 'vitest';
import { isolated, isolatedFacts, linesOf } from '../../../../src/features/supervisor/certificate/text-direction';

const [DAVID, COHEN, MUHAMMAD, ALI] = ['דוד', 'כהן', 'محمد', 'علي'];

/** Each line's stretches from the left of the page. One that is read from the right begins with "<". */
function laidOut(text: string, ends = [text.length]): string[][] {
  return linesOf(text, ends).map(({ segments }) => segments.map((each) => (each.rightToLeft ? '<' : '') + each.text));
}

test('a name is drawn whole, so that its first word is on the right', () => {
  expect(laidOut(`${MUHAMMAD} ${ALI}`)).toEqual([[`<${MUHAMMAD} ${ALI}`]]);
  expect(laidOut(`By ${DAVID} ${COHEN} today`)).toEqual([['By ', `<${DAVID} ${COHEN}`, ' today']]);
  expect(laidOut(`${DAVID} 🙂 ${COHEN}`)).toEqual([[`<${DAVID} 🙂 ${COHEN}`]]);
});

test('digits and Latin words run from the left inside it, and brackets go with it', () => {
  expect(laidOut(`${DAVID} 104 ${COHEN}`)).toEqual([[`< ${COHEN}`, '104', `<${DAVID} `]]);
  expect(laidOut(`${MUHAMMAD} (Mo) ${ALI}`)).toEqual([[`<) ${ALI}`, 'Mo', `<${MUHAMMAD} (`]]);
});

test('a wrapped paragraph has its first words on its first line, and keeps its direction on the next', () => {
  const first = `${DAVID} ${COHEN} `;
  const text = `${first}Pai Gow ${ALI}.`;
  expect(laidOut(text, [first.length, text.length])).toEqual([[`<${DAVID} ${COHEN}`], [`< ${ALI}.`, 'Pai Gow']]);
});

test('an isolated name neither takes in the date after it nor turns its sentence round', () => {
  expect(laidOut(`${isolated(DAVID)}, 9 May`).flat()).toEqual([`<${DAVID}`, ', 9 May']);
  expect(isolatedFacts({ by: ALI, case: 'issued', page: 2 })).toEqual({
    by: `\u2068${ALI}\u2069`,
    case: 'issued',
    page: 2,
  });
});

test('other text is left as it is', () => {
  expect(laidOut('김민준 · 王芳 (12)')).toEqual([['김민준 · 王芳 (12)']]);
  expect(laidOut('')).toEqual([[]]);
});
