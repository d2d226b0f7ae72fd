// C9: which kind a monster is of. That is the actor that it comes from, and never its name.
import type { Fighter } from "../../rules/common/fight";
import { revealedKeys } from "../core/revealed";
import { SYSTEM } from "../core/system";
import { isCharacterType } from "../models/subtypes";
import { publicName, trueName } from "./appearance";

/** What a copy remembers of its original. */
export interface Origin {
  uuid: string;
  /** If it joined in disguise: the name that unmasks it, and the one that it went by. */
  disguise?: { name: string; alias: string };
}

/** The mark names its bearer, as that of a copy does, so a duplicate is a kind of its own. */
function rememberedOrigin({ flags, id }: Actor.Implementation): Origin | undefined {
  const { origin, copyId } = flags[SYSTEM] ?? {};
  return copyId === id ? origin : undefined;
}

export function originOf(actor: Actor.Implementation): Origin {
  const name = trueName(actor);
  const alias = publicName(actor);
  // An unlinked token's actor has the id of the one that it was placed from.
  const uuid = actor.isToken ? `Actor.${actor.id}` : actor.uuid;
  return rememberedOrigin(actor) ?? (alias.startsWith(name) ? { uuid } : { uuid, disguise: { name, alias } });
}

/**
 * What is known of its true kind would unmask one in disguise, and the other way round. So those in the original's
 * disguise are a kind apart, and one under any other name is alone in its kind.
 */
function kindShownAs(actor: Actor.Implementation, shown: string): string {
  const { uuid, disguise } = originOf(actor);
  if (shown.startsWith(disguise?.name ?? trueName(actor))) return uuid;
  return disguise && shown.startsWith(disguise.alias) ? `${uuid}/disguised` : `${actor.uuid}/alone`;
}

/** `shown` is the name that players know it by. */
export function kindData(actor: Actor.Implementation, shown: string): Pick<Fighter, "kind" | "revealed"> {
  if (isCharacterType(actor.type)) return {};
  return {
    kind: kindShownAs(actor, shown),
    revealed: Object.fromEntries([...revealedKeys()].map((key) => [key, true])),
  };
}
