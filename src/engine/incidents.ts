import { stream, type Random } from './random';

export const EVENTFULNESS = ['quiet', 'usual', 'busy'] as const;

/** The fields of a scenario that choose its incidents. A quiet table has only the requested ones. */
export interface IncidentSettings<Incident extends string> {
  readonly events: (typeof EVENTFULNESS)[number];
  /** Incidents that must happen, if the round allows them. */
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
 * Whether an incident happens on this occasion. If it does, returns a random stream for its details.
 * `force` overrides the scenario's request, for incidents that are requested once but could happen many times.
 */
type RollIncident<Incident extends string> = (
  origin: { readonly seed: string; readonly scenario: IncidentSettings<Incident> },
  incident: Incident,
  occasion: string | number,
  force?: boolean,
) => Random | null;

/** `rates` gives the probability of each incident at a usual table, when it is not requested. */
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
