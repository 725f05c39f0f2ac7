export const app = {
  joker: 'Joker',
  listSeparator: ', ',
};
