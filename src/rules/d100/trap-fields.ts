// The fields of a d100 trap.
import { whole } from "../common/fields";
import { trapFields } from "../common/trap-fields";
import { DIFFICULTY } from "./dice";
import type { Rollable } from "./rollables";

export const D100_TRAP_FIELDS = trapFields("agility" satisfies Rollable, whole(0, DIFFICULTY));
