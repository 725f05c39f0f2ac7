export type Fact = string | number | boolean | readonly string[] | readonly number[];

/** The values that fill in a sentence. `case`, where present, picks one of the sentence's variants. */
export type Facts = Readonly<Record<string, Fact>>;

/** A sentence before it is translated: a text key, and the values for its blanks. */
export interface Phrase {
  readonly key: string;
  readonly facts?: Facts;
  /** Blanks that are filled by other phrases. */
  readonly parts?: Readonly<Record<string, Phrase>>;
}
