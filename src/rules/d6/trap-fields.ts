// The fields of a d6 trap.
import { whole } from "../common/fields";
import { trapFields } from "../common/trap-fields";
import type { Rollable } from "./rollables";

export const D6_TRAP_FIELDS = trapFields("intuition" satisfies Rollable, whole());
