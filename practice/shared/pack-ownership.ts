import type { PackEntry } from "./protocol";

export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** The highest level that the manifest gives to this role or a lower one. `{}` hides a pack even from a GM. */
export function packLevel({ ownership = DEFAULT_OWNERSHIP }: PackEntry, role: number): number {
  const levels = Object.entries(ownership)
    .filter(([name]) => USER_ROLES[name as keyof typeof USER_ROLES] <= role)
    .map(([, level]) => OWNERSHIP_LEVELS[level as keyof typeof OWNERSHIP_LEVELS]);
  return Math.max(OWNERSHIP_LEVELS.NONE, ...levels);
}

export const mayReadPack = (pack: PackEntry, role: number): boolean =>
  packLevel(pack, role) >= OWNERSHIP_LEVELS.OBSERVER;
