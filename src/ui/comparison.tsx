import type { ComponentChildren, VNode } from 'preact';
import type { NamedHouse } from '../engine/house';
import { changedWords } from './changed-words';
import { Section } from './fields';
import './comparison.css';

/** One difference between two houses. A house that does not have the step or the bet has null. */
export interface ComparisonRow {
  readonly heading: string;
  readonly from: string | null;
  readonly to: string | null;
  readonly attributes?: Readonly<Record<`data-${string}`, string>>;
}

interface ComparisonProps {
  readonly id: string;
  readonly title: string;
  readonly from: NamedHouse;
  readonly to: NamedHouse;
  readonly rows: readonly ComparisonRow[];
  /** Shown in place of the table when there are no rows. */
  readonly sameText: string;
  /** Shown in a cell whose value is null. */
  readonly absentText?: string;
  readonly markChangedWords?: boolean;
}

/** A section of the Compare page: a table of differences, with a column for each house. */
export function ComparisonSection(props: ComparisonProps): VNode {
  const { id, title, from, to, rows, sameText, absentText, markChangedWords } = props;
  const cell = (own: string | null, other: string | null): ComponentChildren => {
    if (own === null) return absentText;
    if (other === null || !markChangedWords) return own;
    return changedWords(own, other).map(({ text, changed }, index) =>
      changed ? <mark key={index}>{text}</mark> : text,
    );
  };
  return (
    <Section id={id} title={title}>
      {rows.length === 0 ? (
        <p data-same={id}>{sameText}</p>
      ) : (
        <table class="comparison">
          <thead>
            <tr>
              <td />
              <th scope="col">{from.name}</th>
              <th scope="col">{to.name}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index} {...row.attributes}>
                <th scope="row">{row.heading}</th>
                <td>{cell(row.from, row.to)}</td>
                <td>{cell(row.to, row.from)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Section>
  );
}
