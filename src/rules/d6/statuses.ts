// The statuses of the d6 game.
import type { OwnStatus } from "../common/statuses";
import { READY_MADE_STATUSES } from "../common/traits";

export const D6_STATUSES = [
  "dead",
  "dying",
  "stunned",
  "burning",
  "poisoned",
  "hiding",
  ...READY_MADE_STATUSES,
] as const;

export type D6Status = (typeof D6_STATUSES)[number] | OwnStatus;
