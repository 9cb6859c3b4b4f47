/** How a unit is faring, in terms that both rule sets share. Derived, never stored. */
export interface Standing {
  readonly hp: number;
  readonly fullHp: number;
  /** Creatures still standing, and at the start. */
  readonly alive: number;
  readonly members: number;
  readonly fallen: boolean;
  /** The rule set's own figures in a few words, such as "21 of 25 · Factor 6 · AC 13". */
  readonly figures: string;
  /** In place of the usual word for how it fares, such as "Dying". */
  readonly condition?: string;
  /** What anyone on the field could see, such as "Asleep" or "Routing". */
  readonly states: readonly string[];
  /** Where the health bar is marked, from 0 to 1: the 5e rout line. */
  readonly mark: number | null;
  /** The starting challenge rating. */
  readonly cr: number | null;
  /** The ID of the mustered unit that this one split off from or outlived. */
  readonly origin?: string | null;
}

export const healthOf = ({ hp, fullHp, fallen }: Standing): number =>
  fallen || fullHp <= 0 ? 0 : Math.max(0, Math.min(1, hp / fullHp));

/** The one word that players get for an enemy. */
export function conditionOf(standing: Standing): string {
  const health = healthOf(standing);
  if (standing.condition) return standing.condition;
  if (standing.fallen) return 'Fallen';
  if (health >= 1) return 'Fresh';
  if (health > 0.5) return 'Hurt';
  return health > 0.25 ? 'Bloodied' : 'Battered';
}
