// The `system` of each d6 item. The fields are declared in rules/d6.
import type { D6Input } from "../../../rules/d6/actions";
import { D6_ENCOUNTER_FIELDS } from "../../../rules/d6/encounter-fields";
import { ATTACK_FIELDS, D6_TALENT_FIELDS, REMEDY_FIELDS } from "../../../rules/d6/items";
import { D6_TRAP_FIELDS } from "../../../rules/d6/trap-fields";
import { declaredModel } from "../declared";
import type { OptionsOf } from "../encounters";
import { PRICE_FIELDS } from "../loot";
import { BACKDROP_FIELDS } from "../pictures";
import { BelongingData } from "../possessions";

export class D6Attack extends declaredModel("d6Attack", { ...ATTACK_FIELDS, ...PRICE_FIELDS }) {}

export class D6Remedy extends declaredModel("d6Remedy", REMEDY_FIELDS) {}

export class D6TalentData extends declaredModel("d6Talent", D6_TALENT_FIELDS) {}

export class D6Belonging extends BelongingData {
  /** A later prefix overrules an earlier one: the price is in this game's money. */
  static override LOCALIZATION_PREFIXES = [...BelongingData.LOCALIZATION_PREFIXES, "SENRETSU.Model.d6Belonging"];
}

export class D6SavedEncounter extends declaredModel("d6Encounter", { ...D6_ENCOUNTER_FIELDS, ...BACKDROP_FIELDS }) {
  get options(): OptionsOf<D6Input> {
    return { surprised: this.surprised, noEscape: this.noEscape };
  }
}

export class D6Trap extends declaredModel("d6Trap", D6_TRAP_FIELDS) {}
