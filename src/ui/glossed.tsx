import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../i18n';
import { Dialog } from './dialog';
import { glosserOf, type GlossaryTerm, type Glosser } from './glossary';
import { IconButton } from './icon';
import './glossed.css';

interface Lookup {
  readonly glosser: Glosser;
  readonly explain: (term: GlossaryTerm) => void;
}

/** Null where no word is explained, as in an exam. */
const LookupContext = createContext<Lookup | null>(null);

/** A word that is tapped for its meaning. It is no `button`, as a line may break between one and the comma after it. */
export function Term({ term, text = term.term }: { term: GlossaryTerm; text?: string }): VNode {
  const lookup = useContext(LookupContext);
  const explain = (): void => lookup?.explain(term);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    explain();
  };
  return (
    <span role="button" tabIndex={0} class="term" data-term={term.id} onClick={explain} onKeyDown={onKeyDown}>
      {text}
    </span>
  );
}

/** Suit signs are hard to tell apart in a line of text, so each card's name is drawn like a small card. */
function withCardNames(text: string): ComponentChildren {
  return text.split(/((?:10|[2-9JQKA])[♣♦♥♠])/).map((run, index) =>
    index % 2 === 0 ? (
      run
    ) : (
      <span key={index} class="card-name" data-suit={run.slice(-1)}>
        {run}
      </span>
    ),
  );
}

/** A sentence in which each word of the trade can be tapped. `about` is the term that it defines. */
export function Glossed({ text, about }: { text: string; about?: string | undefined }): VNode {
  const parts = useContext(LookupContext)?.glosser(text) ?? [{ text }];
  return (
    <>
      {parts.map(({ text: run, term }) =>
        term && term.id !== about ? <Term key={term.id} term={term} text={run} /> : withCardNames(run),
      )}
    </>
  );
}

export function Paragraph(props: Parameters<typeof Glossed>[0]): VNode {
  return (
    <p>
      <Glossed {...props} />
    </p>
  );
}

function Meaning({ term, onClose }: { term: GlossaryTerm; onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  return (
    <Dialog
      dialogRef={dialog}
      class="term-meaning"
      data-meaning={term.id}
      label={term.term}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div>
        <h2>{term.term}</h2>
        <IconButton icon="close" label={t('close')} onClick={close} />
        <p aria-live="polite">
          <Glossed text={term.meaning} about={term.id} />
        </p>
      </div>
    </Dialog>
  );
}

interface WithGlossaryProps {
  readonly glossary: () => readonly GlossaryTerm[];
  readonly children: ComponentChildren;
}

/** Lets the `Glossed` sentences inside it explain their words. */
export function WithGlossary({ glossary, children }: WithGlossaryProps): VNode {
  const [term, explain] = useState<GlossaryTerm | null>(null);
  const lookup = useMemo(() => ({ glosser: glosserOf(glossary()), explain }), [glossary]);
  return (
    <LookupContext.Provider value={lookup}>
      {children}
      {term && <Meaning term={term} onClose={() => explain(null)} />}
    </LookupContext.Provider>
  );
}
