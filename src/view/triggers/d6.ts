// What the d6 game's presets are made of.
import type { D6Talent } from "../../rules/d6/items";
import type { GameEditing, PresetId } from "./presets";

const TALENT: Partial<Record<PresetId, Partial<Omit<D6Talent, "modifiers">>>> = {
  sweep: { uses: 1, range: "area", skill: "weapon" },
  heal: { skill: "ability" },
  buff: { skill: "ability" },
};

export const D6_EDITING: GameEditing = {
  boost: { scope: "damage", amount: "+2" },
  drained: "mind",
  openings: { d6Talent: TALENT },
};
