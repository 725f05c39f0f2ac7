import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { suggestionsFor } from '../../../certify/records/match-candidate';
import { t } from '../../../i18n';
import {
  admit,
  turnAway,
  type Admissions,
  type JoinRequest,
  type RosterLine,
} from '../../../school/access/admission-routes';
import { presumeLine, type Presumption } from '../../../school/access/presumed-lines';
import { call } from '../../../storage/school/client';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import { nameAndBadge } from '../../exam/shared/name-and-badge';

/** Runs a change, and then reads the page's records again. */
export type Change = (work: () => Promise<unknown>) => void;

// What a request is admitted as: one of these, or the id of a line of the roster.
const UNDECIDED = '';
const NEW = 'new';
const NEW_WITHOUT_BADGE = 'new-without-badge';

interface Row {
  readonly request: JoinRequest;
  readonly presumed: Presumption;
  /** The likeliest first. */
  readonly options: readonly RosterLine[];
}

interface Decided extends Row {
  readonly choice: string;
  readonly line: RosterLine | undefined;
}

function rowsOf({ requests, roster }: Admissions, group: string): Row[] {
  const own = roster.filter((line) => line.group === group);
  return requests.map((request) => ({
    request,
    presumed: presumeLine(request, requests, roster),
    options: [...new Set([...suggestionsFor(request, roster), ...own])],
  }));
}

function decide(row: Row, chosen: string | undefined): Decided {
  const { presumed, options } = row;
  const choice = chosen ?? (presumed === 'newcomer' ? NEW : typeof presumed === 'string' ? UNDECIDED : presumed.id);
  const line = options.find(({ id }) => id === choice);
  return { ...row, line, choice: line || choice === NEW || choice === NEW_WITHOUT_BADGE ? choice : UNDECIDED };
}

function noteOn({ presumed, choice, line }: Decided, group: string): string | null {
  if (line)
    return t('schoolAccess.waiting.getsRecords', { name: line.name, ...(line.group !== group && { case: 'moves' }) });
  if (choice !== UNDECIDED || typeof presumed !== 'string' || presumed === 'newcomer') return null;
  return t(`schoolAccess.waiting.why.${presumed}`);
}

interface RequestItemProps {
  readonly row: Decided;
  readonly group: string;
  readonly busy: boolean;
  readonly onChoose: (choice: string) => void;
  readonly onAdmit: () => void;
  readonly onTurnAway: () => void;
}

function RequestItem({ row, group, busy, onChoose, onAdmit, onTurnAway }: RequestItemProps): VNode {
  const { request, choice, options } = row;
  const note = noteOn(row, group);
  return (
    <li class="join-request" data-request={request.name}>
      <label for={request.id}>{t('schoolAccess.waiting.who', { name: nameAndBadge(request) })}</label>
      <select id={request.id} value={choice} onChange={(event) => onChoose(event.currentTarget.value)}>
        {choice === UNDECIDED && <option value={UNDECIDED}>{t('schoolAccess.waiting.choose')}</option>}
        <option value={NEW}>{t('schoolAccess.waiting.newPerson')}</option>
        {request.badge && <option value={NEW_WITHOUT_BADGE}>{t('schoolAccess.waiting.withoutBadge')}</option>}
        {options.map((line) => (
          <option key={line.id} value={line.id}>
            {t('schoolAccess.waiting.line', { name: nameAndBadge(line) })}
          </option>
        ))}
      </select>
      <ActionButton id="admit" disabled={busy || choice === UNDECIDED} onClick={onAdmit}>
        {t('schoolAccess.waiting.admit')}
      </ActionButton>
      <ActionButton id="turn-away" look="plain" disabled={busy} onClick={onTurnAway}>
        {t('schoolAccess.waiting.turnAway')}
      </ActionButton>
      {note && <small>{note}</small>}
    </li>
  );
}

interface WaitingListProps {
  readonly group: string;
  readonly admissions: Admissions;
  readonly joined: number;
  readonly busy: boolean;
  readonly change: Change;
}

/** Above this many, they can be turned away together, as after a prank. */
const FEW = 5;

export function WaitingList({ group, admissions, joined, busy, change }: WaitingListProps): VNode {
  const [choices, setChoices] = useState<Readonly<Record<string, string>>>({});
  const [confirming, setConfirming] = useState<readonly Decided[] | null>(null);
  const rows = useMemo(() => rowsOf(admissions, group), [JSON.stringify(admissions)]).map((row) =>
    decide(row, choices[row.request.id]),
  );
  const ready = rows.filter(({ choice }) => choice !== UNDECIDED);
  const params = { group };
  const admitRows = (chosen: readonly Decided[]): void => {
    const each = chosen.map(({ request: { id, name, badge }, choice, line }) => ({
      request: id,
      as: line?.id ?? { name, badge: choice === NEW ? badge : '' },
    }));
    change(() => call(admit, { params, body: { admissions: each } }));
  };
  const turnRowsAway = (chosen: readonly Row[]): void =>
    change(() => call(turnAway, { params, body: { requests: chosen.map(({ request }) => request.id) } }));
  // A request may arrive just before the tap, and no one gets an existing person's records unseen.
  const admitAll = (): void => (ready.some(({ line }) => line) ? setConfirming(ready) : admitRows(ready));
  const matches = confirming?.flatMap(({ request, line }) =>
    line ? `${nameAndBadge(request)} → ${nameAndBadge(line)}` : [],
  );
  return (
    <section class="form-section waiting-list">
      <header>
        <div role="status">
          <h2>{t('schoolAccess.waiting.title', { count: rows.length })}</h2>
          <p class="quiet" data-joined={joined}>
            {t('schoolAccess.waiting.joined', { count: joined })}
          </p>
        </div>
        {rows.length > 0 && (
          <ActionButton id="admit-all" look="primary" disabled={busy || ready.length === 0} onClick={admitAll}>
            {t(`schoolAccess.waiting.${ready.length === rows.length ? 'admitAll' : 'admitReady'}`, {
              count: ready.length,
            })}
          </ActionButton>
        )}
      </header>
      <p>{t(`schoolAccess.waiting.${rows.length === 0 ? 'none' : 'caution'}`)}</p>
      {rows.length > 0 && (
        <ul>
          {rows.map((row) => (
            <RequestItem
              key={row.request.id}
              {...{ row, group, busy }}
              onChoose={(choice) => setChoices({ ...choices, [row.request.id]: choice })}
              onAdmit={() => admitRows([row])}
              onTurnAway={() => turnRowsAway([row])}
            />
          ))}
        </ul>
      )}
      {rows.length > FEW && (
        <ActionButton id="turn-all-away" disabled={busy} onClick={() => turnRowsAway(rows)}>
          {t('schoolAccess.waiting.turnAllAway')}
        </ActionButton>
      )}
      {confirming && (
        <Confirm
          title={t('schoolAccess.waiting.confirm')}
          warning={matches?.join('\n') ?? ''}
          action={t('schoolAccess.waiting.admitReady', { count: confirming.length })}
          onConfirm={() => admitRows(confirming)}
          onClose={() => setConfirming(null)}
        />
      )}
    </section>
  );
}
