export const tableTalk = {
  quoted: '“{{text}}”',
  quoted_explained: '“{{text}}”（{{meaning}}）',
  dollars_other: '{{count}}美元',
  cents_other: '{{count}}美分',
  dollarsAndCents: '{{dollars}}{{cents}}',
};
