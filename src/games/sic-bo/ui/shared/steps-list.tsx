import { Fragment, type VNode } from 'preact';
import type { Advice } from '../../../../engine/game';
import { say, tDynamic } from '../../../../i18n';
import { Glossed } from '../../../../ui/glossed';
import { describeProcedure } from '../../course/describe';
import type { House } from '../../procedure/house';
import './sic-bo.css';

/** The heading of a line of the procedure. The void rule is part of reading the dice, but has a name of its own. */
export function stepTitle(line: Advice): string {
  return tDynamic(line.id === 'afterVoid' ? 'sicBo.skill.void' : `sicBo.step.${line.step}`);
}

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
                <Glossed text={say(line)} />
              </Fragment>
            ))}
        </li>
      ))}
    </ol>
  );
}
