// The `system` of each d100 item. The fields are declared in rules/d100.
import { forEachKey } from "../../../rules/common/fields";
import { type D100Input, GAPS } from "../../../rules/d100/actions";
import { D100_ENCOUNTER_FIELDS } from "../../../rules/d100/encounter-fields";
import {
  ARMOUR_FIELDS,
  CONSUMABLE_FIELDS,
  D100_TALENT_FIELDS,
  SPELL_FIELDS,
  WEAPON_FIELDS,
} from "../../../rules/d100/items";
import { TERRAINS } from "../../../rules/d100/statuses";
import { D100_TRAP_FIELDS } from "../../../rules/d100/trap-fields";
import { declaredModel } from "../declared";
import type { OptionsOf } from "../encounters";
import { PRICE_FIELDS } from "../loot";
import { BACKDROP_FIELDS } from "../pictures";
import { BelongingData } from "../possessions";

export class D100Weapon extends declaredModel("d100Weapon", { ...WEAPON_FIELDS, ...PRICE_FIELDS }) {}

export class D100Armour extends declaredModel("d100Armour", { ...ARMOUR_FIELDS, ...PRICE_FIELDS }) {}

export class D100Spell extends declaredModel("d100Spell", SPELL_FIELDS) {}

export class D100Consumable extends declaredModel("d100Consumable", CONSUMABLE_FIELDS) {}

export class D100TalentData extends declaredModel("d100Talent", D100_TALENT_FIELDS) {}

export class D100Belonging extends BelongingData {}

export class D100SavedEncounter extends declaredModel("d100Encounter", {
  ...D100_ENCOUNTER_FIELDS,
  ...BACKDROP_FIELDS,
}) {
  get options(): OptionsOf<D100Input> {
    const { surprised, declarations, backRank, footing, terrain } = this;
    const terrains = TERRAINS.filter((name) => terrain[name]);
    const gaps = forEachKey(GAPS, (gap) => this[gap]);
    return { surprised, declarations, backRank, footing, terrains, ...gaps };
  }
}

export class D100Trap extends declaredModel("d100Trap", D100_TRAP_FIELDS) {}
