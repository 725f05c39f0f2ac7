export const tableTalk = {
  quoted: '“{{text}}”',
  quoted_explained: '“{{text}}”({{meaning}})',
  dollars_other: '{{count}}달러',
  cents_other: '{{count}}센트',
  dollarsAndCents: '{{dollars}} {{cents}}',
};
