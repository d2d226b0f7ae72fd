// The fields of a saved d6 encounter: its options, then its monsters.
import { checkbox } from "../common/fields";
import { monsterRows, SURPRISED_FIELD } from "../common/shared-fields";
import { D6_ACTOR_FIELDS } from "./actor-fields";

export const D6_ENCOUNTER_FIELDS = {
  surprised: SURPRISED_FIELD,
  noEscape: checkbox(),
  monsters: monsterRows(D6_ACTOR_FIELDS.rank),
};
