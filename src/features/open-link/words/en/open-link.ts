import { addWords, type WordFile } from '../../../../i18n';

/** The screen where a link is pasted in. */
export const openLink = {
  openLink: {
    how: 'Copy the link to a house, an exam or a round, and paste it in this box. You can paste the whole message that it came in.',
    open: 'Open',
    paste: 'Paste and open',
    noClipboard: 'The browser did not let Dragon Head read what you copied. Touch and hold the box, then choose Paste.',
    why: 'On an iPad, a link that you tap opens in Safari, which keeps its own records. Paste the link here to keep the house or the result in this app.',
  },
  trouble: {
    noLink_empty: 'The box is empty. Copy a link, and paste it in the box.',
    noLink_other:
      'This text has no link to a house, an exam or a round. Copy the whole link again. If it is a shortened link, open it in the browser first and copy the long address.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/open-link/open-link': WordFile<'', typeof openLink>;
  }
}
addWords('features/open-link/open-link', '', openLink);
