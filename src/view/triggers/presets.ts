// The triggers that the editor starts from. Each fits itself to the game, and to what it is added to.
import type { KeyUnder } from "../../rules/common/keys";
import { newTrigger, type Trigger } from "../../rules/common/trigger-fields";
import type { Values } from "../forms";
import type { Edited } from "./editing";
import { EDITING } from "./games";

export type PresetId = KeyUnder<"Editor.preset">;

/** What a game's presets are made of. */
export interface GameEditing {
  boost: Pick<Trigger, "scope" | "amount">;
  /** The pool that is most often taken from a target. */
  drained: string;
  /** By subtype: the fields of an untouched item that go with its first preset. */
  openings: Record<string, Partial<Record<PresetId, Values>> | undefined>;
}

type Presets = Partial<Record<PresetId, Partial<Trigger>>>;

function presetsOfTrap({ game }: Edited): Presets {
  return {
    damage: { does: "damage", amount: "2d6" },
    inflict: { does: "condition", status: "poisoned", rounds: 3 },
    sap: { does: "pool", pool: EDITING[game].drained, amount: "-1d3" },
    summon: { does: "summon", amount: "2" },
  };
}

function presetsOfBearer({ t, game, kind, isUsed }: Edited): Presets {
  const { boost, drained } = EDITING[game];
  const harming = { when: isUsed ? "use" : "hit", who: "target" } as const;
  // A talent that is to heal or strengthen becomes an action.
  const helping = isUsed || kind === "talent" ? ({ when: "use" } as const) : ({ when: "hit", who: "self" } as const);
  const announcing = { when: isUsed ? "use" : "below", who: "self" } as const;
  return {
    damage: { ...harming, does: "damage", amount: "1d6" },
    ...(kind === "talent" && { sweep: { when: "use", does: "damage", amount: "2d6", asAttack: true } }),
    heal: { ...helping, does: "heal", amount: "2d6" },
    buff: { ...helping, does: "modify", ...boost, rounds: 3 },
    inflict: { ...harming, does: "condition", status: "poisoned", rounds: 3, resist: true },
    sap: { ...harming, does: "pool", pool: drained, amount: "-1d3" },
    drain: { when: isUsed && kind === "talent" ? "use" : "hit", who: "self", does: "drain", amount: "50" },
    regeneration: { when: "roundEnd", who: "self", does: "heal", amount: "3" },
    thorns: { when: "hurt", does: "damage", amount: "1d3" },
    speak: { ...announcing, does: "say", text: t("Editor.line") },
    summon: { ...announcing, does: "summon", amount: "2" },
    secondForm: { when: "fall", who: "self", does: "transform" },
    burst: { when: "fall", who: "enemies", does: "damage", amount: "2d6" },
  };
}

export function presetsOf(edited: Edited): { id: PresetId; trigger: Trigger }[] {
  const presets = edited.kind === "trap" ? presetsOfTrap(edited) : presetsOfBearer(edited);
  return Object.entries(presets).map(([id, given]) => ({ id: id as PresetId, trigger: newTrigger(given) }));
}
