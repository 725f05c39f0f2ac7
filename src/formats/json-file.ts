import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { parseJson } from './json';

const SEPARATOR_EXPECTED = ['CommaExpected', 'ColonExpected', 'EndOfFileExpected'];

interface Fault {
  readonly code: ParseErrorCode;
  readonly offset: number;
}

function firstFault(text: string): Fault | undefined {
  let fault: Fault | undefined;
  const onError = (code: ParseErrorCode, offset: number): never => {
    fault = { code, offset };
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // It stopped at the first fault, or the text is nested too deeply for the stack.
  }
  return fault;
}

/**
 * The line of the first mistake in invalid JSON, for someone who edited it by hand. Not every browser reports it.
 * Undefined if the text is not JSON at all, or is only cut short.
 */
function lineOfFault(text: string): number | undefined {
  const fault = firstFault(text);
  if (!fault || fault.offset >= text.length) return undefined;
  const before = text.slice(0, fault.offset);
  const [problem, found] = [printParseErrorCode(fault.code), text.charAt(fault.offset)];
  const line = before.split('\n').length;
  if (!problem.endsWith('Expected')) return before.trim() !== '' && /[}\]]$/.test(text.trimEnd()) ? line : undefined;
  // A missing or extra comma is noticed at the next token, but belongs to the line of the token before it.
  const earlier = before.trimEnd();
  const atSeparator = ',:'.includes(found);
  const trailing = '}]'.includes(found) && /[,:]$/.test(earlier);
  const blamesEarlier = SEPARATOR_EXPECTED.includes(problem) ? !atSeparator : atSeparator || trailing;
  return blamesEarlier ? earlier.split('\n').length : line;
}

/** As `parseJson`, but an error names its line. Links have no lines, so a table does not load this code. */
export function parseJsonFile(bytes: Uint8Array): unknown {
  return parseJson(bytes, lineOfFault);
}
