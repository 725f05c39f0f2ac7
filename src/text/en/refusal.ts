/** Why some input was refused: one line each, naming the cause. */
export const refusal = {
  notACard: '"{{text}}" is not a card. Write a rank and a suit, such as As, 10h or Td, or Jk for the joker.',
  repeatedCard: '{{card}} is there twice, and the deck has only one.',
  handSize: 'A hand has seven cards, not {{found}}.',

  tooLarge: 'The file is larger than the limit of {{megabytes}} MB.',
  notText: 'This is not text in UTF-8 or UTF-16.',
  emptyFile: 'The file is empty.',
  notJson: 'The file is not JSON, or has been cut short.',
  tooDeep: 'The file is nested more than {{depth}} levels deep.',
  wrongFormat: 'This is not the right kind of file: its "format" should be "{{format}}".',
  newerFile: 'The file is version {{found}}, and this Dragon Head reads up to version {{known}}. Update Dragon Head.',
  wrongGame: 'This is a round of "{{found}}", not of "{{game}}".',
  badField: '"{{field}}" is not valid: found {{found}}.',
  badField_missing: '"{{field}}" is missing.',
  badField_unknown: '"{{field}}" is not a field that this file can have.',
  badField_expected: '"{{field}}" should be {{expected}}, not {{found}}.',
  badField_integer: '"{{field}}" should be a whole number, not {{found}}.',
  badField_multiple: '"{{field}}" should be a multiple of {{expected}}, not {{found}}.',
  badField_value: '"{{field}}" is out of range: it should be {{expected}}, not {{found}}.',
  badField_length: '"{{field}}" has the wrong length: it should be {{expected}}, not {{found}}.',
  badField_rule: '"{{field}}" is not valid: {{reason}}',
};
