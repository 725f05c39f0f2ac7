import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { Select } from '../../../../ui/fields';
import { LOW_CODES, ranksOfCode, type LowCode } from '../../rules/house-way-grid';
import { lowText } from '../../rules/rule-phrases';

const STRONGEST_FIRST = LOW_CODES.toReversed();

function isPair(code: LowCode): boolean {
  return code[0] === code[1];
}

/** Adds the name that sheets give to a Low, if it has one. */
function lowName(code: LowCode | null): string {
  if (code === null) return t('paiGow.editor.prefer.never');
  const [rank, lower] = ranksOfCode(code);
  const named = code === '22' ? 'pair' : code === 'AJ' ? 'face' : lower === 2 && rank >= 10 ? 'high' : '';
  return t('paiGow.editor.low', { cards: lowText(code), rank, case: named });
}

interface LowSelectProps<Value> {
  readonly name: string;
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** Leaves out the pairs, for a Low that two singles have to reach. */
  readonly singles?: boolean;
  /** Offers null first. */
  readonly optional?: boolean;
}

export function LowSelect<Value extends LowCode | null>({ singles, optional, ...props }: LowSelectProps<Value>): VNode {
  const codes = STRONGEST_FIRST.filter((code) => !singles || !isPair(code));
  return <Select {...props} values={(optional ? [null, ...codes] : codes) as Value[]} words={lowName} />;
}
