const PLURAL = /_(zero|one|two|few|many|other)$/;
/** Only a translation needs these two: a quotation of the table, and the sense of one of the table's words. */
const ON_TABLE = /\$t\(([^,)]+),\s*onTable\)/g;
const MEANING = /_meaning$/;

/** Every sentence in a tree of words, by its dotted key. */
export function flatten(words: unknown, key = ''): [string, string][] {
  if (typeof words !== 'object' || words === null) return [[key, String(words)]];
  return Object.entries(words).flatMap(([name, inner]) => flatten(inner, key ? `${key}.${name}` : name));
}

/** The facts that a sentence uses, with their formats, and the sentences that it quotes. Order and repeats are free. */
function factsOf(sentence: string): string {
  const facts = (sentence.replace(ON_TABLE, '').match(/\{\{.*?\}\}|\$t\([^)]*\)/g) ?? []).map((fact) =>
    fact.replace(/\s/g, ''),
  );
  return [...new Set(facts)].sort().join(' ');
}

/** The sentences that a language needs, each with the English that it answers to. */
function needed(english: ReadonlyMap<string, string>, language: string): Map<string, string> {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const sentences = new Map<string, string>();
  for (const [key, sentence] of english) {
    const stem = key.replace(PLURAL, '');
    const general = stem === key ? undefined : english.get(`${stem}_other`);
    // i18next looks for `_zero` in every language, whatever its grammar.
    if (general === undefined || key.endsWith('_zero')) sentences.set(key, sentence);
    else for (const form of forms) sentences.set(`${stem}_${form}`, english.get(`${stem}_${form}`) ?? general);
  }
  return sentences;
}

/** What keeps a translation from standing in for the English, a line each. */
export function compareWords(english: unknown, translated: unknown, language: string): string[] {
  const wanted = needed(new Map(flatten(english)), language);
  const given = new Map(flatten(translated));
  const extra = [...given.keys()]
    .filter((key) => !wanted.has(key.replace(MEANING, '')))
    .map((key) => `${key} is extra`);
  const wrong = [...wanted].flatMap(([key, original]) => {
    const sentence = given.get(key);
    if (sentence === undefined) return [`${key} is missing`];
    if (sentence === '' && original !== '') return [`${key} is empty`];
    const [due, found] = [factsOf(original), factsOf(sentence)];
    return due === found ? [] : [`${key} has ${found || 'no facts'}, where English has ${due || 'none'}`];
  });
  return [...wrong, ...extra];
}
