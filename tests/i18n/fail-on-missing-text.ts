// The app only logs a key that has no sentence, and shows the key. In a test, that is a failure.
const log = console.error;
console.error = (...given) => {
  if (String(given[0]).startsWith('There is no text for the key')) throw new Error(given[0]);
  log(...given);
};
