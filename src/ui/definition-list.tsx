import type { VNode } from 'preact';
import { Glossed } from './glossed';

interface DefinitionListProps {
  readonly class: string;
  readonly items: readonly { readonly id?: string; readonly term: string; readonly meaning: string }[];
}

export function DefinitionList({ class: className, items }: DefinitionListProps): VNode {
  return (
    <dl class={className}>
      {items.map(({ id, term, meaning }, index) => (
        <div key={index}>
          <dt>{term}</dt>
          <dd>
            <Glossed text={meaning} about={id} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
