import { addWords, type WordFile } from '../../../i18n';

/** The words of long lists, charts and QR codes. */
export const ui = {
  list: {
    showMore: 'Show more slips',
    shownOf: 'This list shows {{shown}} of its {{all}} slips.',
  },
  chart: {
    trend_one: '{{name}}: {{last}}, on one day.',
    trend_other: '{{name}}: from {{first}} to {{last}}, over {{count}} days.',
    asTable: 'The figures',
    day: 'Day',
    tries: 'Tries',
  },
  share: {
    qr: 'A QR code of the link',
    noQr: 'This house is too long for a QR code. Send the link or the file.',
  },
};

declare module '../../../i18n' {
  interface WordFiles {
    'ui/ui': WordFile<'', typeof ui>;
  }
}
addWords('ui/ui', '', ui);
