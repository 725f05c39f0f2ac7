import { Fragment, type VNode } from 'preact';
import { say } from '../../../../i18n';
import { describeProcedure } from '../../procedure/describe';
import type { House } from '../../procedure/house';
import { stepTitle } from './step-title';
import './sic-bo.css';

/** A house's round as nine numbered steps. The void rule stands under the step that it belongs to. */
export function StepsList({ house }: { house: House }): VNode {
  const lines = describeProcedure(house);
  return (
    <ol class="sic-steps">
      {[...new Set(lines.map(({ step }) => step))].map((step) => (
        <li key={step}>
          {lines
            .filter((line) => line.step === step)
            .map((line) => (
              <Fragment key={line.key}>
                <b>{stepTitle(line)}</b>
                {say(line)}
              </Fragment>
            ))}
        </li>
      ))}
    </ol>
  );
}
