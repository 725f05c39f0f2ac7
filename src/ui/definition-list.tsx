import type { VNode } from 'preact';

interface DefinitionListProps {
  readonly class: string;
  readonly items: readonly { readonly term: string; readonly meaning: string }[];
}

export function DefinitionList({ class: className, items }: DefinitionListProps): VNode {
  return (
    <dl class={className}>
      {items.map(({ term, meaning }, index) => (
        <div key={index}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
