/** How the table's words are quoted, and how a voice reads a sum. */
export const tableTalk = {
  quoted: '“{{text}}”',
  quoted_explained: '“{{text}}” ({{meaning}})',
  dollars_one: '{{count}} dollar',
  dollars_other: '{{count}} dollars',
  cents_one: '{{count}} cent',
  cents_other: '{{count}} cents',
  dollarsAndCents: '{{dollars}} and {{cents}}',
};
