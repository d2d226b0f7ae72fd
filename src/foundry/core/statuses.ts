// Puts our statuses into `CONFIG.statusEffects`, which the token HUD and `toggleStatusEffect` read.
import { RULE_SETS } from "../../rules";
import { isOwnStatus } from "../../rules/common/statuses";
import { ownConditions } from "./conditions";
import { iconPath } from "./system";

export const statusIcon = (id: string): string => iconPath(`status-${id}`);

const entryOf = ({ id, name, img }: { id: string; name: string; img: string }): CONFIG.StatusEffect => ({
  id,
  name,
  img,
  // A fixed id makes a second creation fail instead of doubling the effect.
  _id: `sr${id.replace("-", "")}`.padEnd(16, "0").slice(0, 16),
});

/** Statuses that modules have added stay. */
export function refreshOwnStatuses(): void {
  const others = CONFIG.statusEffects.filter(({ id }) => !isOwnStatus(id));
  CONFIG.statusEffects = [...others, ...ownConditions().map(entryOf)];
}

/** Core's statuses are replaced, since none of them would do anything in these games. */
export function registerStatuses(): void {
  const ids = new Set(Object.values(RULE_SETS).flatMap(({ statuses }) => statuses));
  const builtIn = [...ids].map((id) => ({ id, name: `SENRETSU.Status.${id}`, img: statusIcon(id) }));
  CONFIG.statusEffects = [...builtIn, ...ownConditions()].map(entryOf);
}
