import { InputError } from '../../engine/input-error';
import { tOptional } from '../../i18n';
import '../../i18n/input-errors';
import { ApiError, type ErrorReply } from '../../school/api/route';
import { isDiskFull, isNulInText } from '../database/database';

function refusalFor(error: unknown): ApiError | undefined {
  if (error instanceof ApiError) return error;
  if (error instanceof InputError) return new ApiError(error.code === 'stale' ? 409 : 400, error.code, error.facts);
  if (isDiskFull(error)) return new ApiError(507, 'schoolDiskFull');
  return isNulInText(error) ? new ApiError(400, 'nulInText') : undefined;
}

/** Every failure is answered in one shape. Those that are not the caller's fault also go to `report`. */
export function errorResponse(error: unknown, report: (error: unknown) => void): Response {
  const { status, code, facts } = refusalFor(error) ?? new ApiError(500, 'schoolFailed');
  if (status >= 500) report(error);
  const reply: ErrorReply = { error: { code, facts, message: tOptional(`refusal.${code}`, facts) ?? code } };
  const wait = status === 429 && typeof facts.seconds === 'number' && { 'Retry-After': String(facts.seconds) };
  return Response.json(reply, { status, headers: { ...wait } });
}
