// Marks the referee's own writes, so that they are not taken for edits by hand.
import { SYSTEM } from "../core/system";

export const BY_REFEREE = { [SYSTEM]: true };
