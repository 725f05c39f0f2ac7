export type Fact = string | number | boolean | readonly string[] | readonly number[];

/** The values that fill in a sentence. `case`, where present, picks one of the sentence's variants. */
export type Facts = Readonly<Record<string, Fact>>;

/** Something to say, in no language yet. Its words live in `text/`. */
export interface Phrase {
  readonly key: string;
  readonly facts?: Facts;
}
