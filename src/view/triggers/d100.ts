// What the d100 game's presets are made of.
import type { D100Talent, Spell } from "../../rules/d100/items";
import type { GameEditing, PresetId } from "./presets";

const TALENT: Partial<Record<PresetId, Partial<Omit<D100Talent, "modifiers">>>> = {
  sweep: { uses: 1, reach: "melee", spread: "rank", roll: "hit" },
  heal: { costPool: "mp", cost: 2, reach: "touch" },
  buff: { costPool: "mp", cost: 2 },
};

/** A new spell deals damage, which one that starts from these is not meant to. */
const HARMLESS: Partial<Spell> = { effect: "none" };

export const D100_EDITING: GameEditing = {
  boost: { scope: "damage", amount: "+3" },
  drained: "mp",
  openings: {
    d100Talent: TALENT,
    d100Spell: { damage: HARMLESS, heal: HARMLESS, buff: HARMLESS, inflict: HARMLESS, sap: HARMLESS },
  },
};
