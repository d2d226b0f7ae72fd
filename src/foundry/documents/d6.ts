// What the d6 game adds to core's documents.
import { STARTING_LEVELS, UNARMED } from "../../rules/d6/character";
import { iconPath, t } from "../core/system";
import { isCharacterType } from "../models/subtypes";
import { D6Attack } from "../models/d6";
import type { GameDocuments } from "./game-documents";

/** B9: every adventurer has パンチ and キック. */
function learnUnarmed(actor: Actor.Implementation): void {
  if (!isCharacterType(actor.type)) return;
  const known = actor.items.map(({ system }: { system: unknown }) =>
    system instanceof D6Attack ? system.skill : null,
  );
  const missing = UNARMED.filter((skill) => !known.includes(skill)).map((skill) => ({
    _id: foundry.utils.randomID(),
    type: "d6Attack",
    name: t(`Skill.${skill}`),
    img: iconPath(skill),
    system: { skill, level: STARTING_LEVELS[skill] },
  }));
  if (missing.length > 0) actor.updateSource({ items: [...actor.toObject().items, ...missing] } as Actor.UpdateData);
}

export const d6Documents: GameDocuments = { prepareNewActor: learnUnarmed, hpGoesBelowZero: false };
