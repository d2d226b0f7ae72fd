import { MAX_FIGHTERS, type Rank, RANKS, SIDES } from "../../rules/common/fight";
import { FOOTING, GAPS, TERRAINS } from "../../rules/d100/actions";
import { newStage } from "../../rules/d100/state";
import { D6_RANKS } from "../../rules/d6/state";
import { modelOf } from "./base";
import { each, flag, group, html, listOf, oneOf, text, whole } from "./fields";

/** `name` is kept to say which monster is meant once its actor is gone. */
export interface Listed {
  id: string;
  uuid: string;
  name: string;
  count: number;
  rank: Rank;
  reserve: boolean;
}

const monsters = (ranks: readonly Rank[]): foundry.data.fields.DataField.Any =>
  listOf({
    // Tells two rows of one monster apart, wherever they are in the list.
    id: new foundry.data.fields.StringField({ required: true, initial: () => foundry.utils.randomID() }),
    uuid: text(),
    name: text(),
    count: whole(1, { min: 1, max: MAX_FIGHTERS }),
    rank: oneOf(ranks),
    reserve: flag(),
  });

export class D100Encounter extends modelOf(() => ({
  surprised: oneOf(["", ...SIDES]),
  declarations: flag(true),
  backRank: flag(true),
  ...each(GAPS, (gap) => whole(newStage()[gap], { min: 0 })),
  terrain: group(each(TERRAINS, () => flag())),
  footing: whole(-20, FOOTING),
  monsters: monsters(RANKS),
  notes: html(),
})) {
  /** The fields of its encounter's `configure` action. */
  get options(): object {
    const { surprised, declarations, backRank, footing, terrain } = this;
    const terrains = TERRAINS.filter((name) => terrain[name]);
    return { surprised, declarations, backRank, footing, terrains, ...each(GAPS, (gap) => this[gap]) };
  }
}

export class D6Encounter extends modelOf(() => ({
  surprised: oneOf(["", ...SIDES]),
  noEscape: flag(),
  monsters: monsters(D6_RANKS),
  notes: html(),
})) {
  get options(): object {
    return { surprised: this.surprised, noEscape: this.noEscape };
  }
}

export interface SavedEncounter {
  monsters: Listed[];
  options: object;
}

export function savedEncounter(system: unknown): SavedEncounter | null {
  return system instanceof D100Encounter || system instanceof D6Encounter ? (system as SavedEncounter) : null;
}
