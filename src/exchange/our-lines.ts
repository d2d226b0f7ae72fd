// The palette lines that we make from a sheet.
import { withoutCarried } from "../rules/common/carried";
import type { Fight, Fighter } from "../rules/common/fight";
import type { Translate } from "../text/translate";
import { FORMATS } from "./games";

/** The rolls that the rules give, without any passing condition or modifier. */
export function ourLines(t: Translate, fight: Fight, fighter: Fighter): string[] {
  const lines = FORMATS[fight.game].commandLines(t, fight, { ...withoutCarried(fighter), statuses: {} });
  return lines.map((line) => line.join(" ").replace(/\s+/g, " ").trim());
}
