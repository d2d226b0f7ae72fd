// The statuses of the d100 game.
import type { OwnStatus } from "../common/statuses";
import { READY_MADE_STATUSES } from "../common/traits";

/** A26: what an encounter can set for everyone. Each is a status too, for a fighter who is in it alone. */
export const TERRAINS = ["dark", "footing", "waistDeep", "snow", "underwater", "blizzard"] as const;
export type Terrain = (typeof TERRAINS)[number];

export const D100_STATUSES = [
  "dead",
  "unconscious",
  "prone",
  "blind",
  "invisible",
  ...TERRAINS,
  "waterBreathing",
  "pressureEase",
  "blizzardGear",
  "poisoned",
  ...READY_MADE_STATUSES,
] as const;
export type D100Status = (typeof D100_STATUSES)[number] | OwnStatus;
