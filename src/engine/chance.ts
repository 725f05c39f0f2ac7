import { stream, type Random } from './random';

export const EVENTFULNESS = ['quiet', 'usual', 'busy'] as const;

/** The part of a scenario that says what happens. A quiet table has only the incidents that are asked for. */
export interface IncidentSettings<Incident extends string> {
  readonly events: (typeof EVENTFULNESS)[number];
  /** Incidents that must happen, where the round has room for them. */
  readonly incidents?: readonly Incident[];
}

const LEVEL = { quiet: 0, usual: 1, busy: 2.5 } as const;

export function isRequested<Incident extends string>(
  scenario: IncidentSettings<Incident>,
  incident: Incident,
): boolean {
  return scenario.incidents?.includes(incident) ?? false;
}

/**
 * Whether an incident happens on this occasion. If so, gives its own stream to draw the details from.
 * `force` overrides the scenario's request, for incidents that are asked for once but have many occasions.
 */
export type RollIncident<Incident extends string> = (
  origin: { readonly seed: string; readonly scenario: IncidentSettings<Incident> },
  incident: Incident,
  occasion: string | number,
  force?: boolean,
) => Random | null;

/** `rates` says how often each incident turns up unasked at a usual table. */
export function incidentRoller<Incident extends string>(
  rates: Readonly<Record<Incident, number>>,
): RollIncident<Incident> {
  return ({ seed, scenario }, incident, occasion, force = isRequested(scenario, incident)) => {
    const rate = rates[incident] * LEVEL[scenario.events];
    if (!force && rate === 0) return null;
    const random = stream(seed, 'incident', incident, occasion);
    return random() < rate || force ? random : null;
  };
}
