/** Why some input was refused: one line each, naming the cause. */
export const refusal = {
  notACard: '"{{text}}" is not a card. Write a rank and a suit, such as As, 10h or Td, or Jk for the joker.',
  repeatedCard: '{{card}} is there twice, and the deck has only one.',
  handSize: 'A hand has seven cards, not {{found}}.',
};
