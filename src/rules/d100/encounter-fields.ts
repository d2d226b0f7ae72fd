// The fields of a saved d100 encounter: its options, then its monsters.
import { checkbox, forEachKey, group, NOT_NEGATIVE, whole } from "../common/fields";
import { monsterRows, SURPRISED_FIELD } from "../common/shared-fields";
import { FOOTING, GAPS } from "./actions";
import { D100_ACTOR_FIELDS } from "./actor-fields";
import { newEncounter } from "./state";
import { TERRAINS } from "./statuses";

const usual = newEncounter();

export const D100_ENCOUNTER_FIELDS = {
  surprised: SURPRISED_FIELD,
  declarations: checkbox(usual.declarations),
  backRank: checkbox(usual.backRank),
  ...forEachKey(GAPS, (gap) => whole(usual[gap], NOT_NEGATIVE)),
  terrain: group(forEachKey(TERRAINS, () => checkbox())),
  footing: whole(usual.footing, FOOTING),
  monsters: monsterRows(D100_ACTOR_FIELDS.rank),
};
