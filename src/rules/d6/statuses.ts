// The statuses of the d6 game.
import type { OwnStatus } from "../common/statuses";

export const D6_STATUSES = ["dead", "dying", "stunned", "burning", "poisoned", "hiding"] as const;

export type D6Status = (typeof D6_STATUSES)[number] | OwnStatus;
