// What the odds leave out, as far as the viewer may know of it: triggers, and weaknesses that are still secret.
import { type Fight, type Fighter, isOfTheParty } from "../../rules/common/fight";
import type { Aspect } from "../../rules/common/kinds";
import type { Trigger } from "../../rules/common/trigger-fields";
import { carriersOf, carriersOfAttack } from "../../rules/common/triggers/carriers";
import { controls, isRevealed, type Viewer } from "../viewer";

/** C9: open numbers tell neither of a monster's weaknesses nor of its talents. */
export const knows = (viewer: Viewer, who: Fighter, aspect: Aspect): boolean =>
  controls(viewer, who) || isOfTheParty(who) || isRevealed(viewer, who, aspect);

/** The fight as the viewer would take it to be, so that a mean gives no weakness away. */
export function withKnownAffinities(fight: Fight, viewer: Viewer, target: Fighter): Fight {
  if (knows(viewer, target, "weaknesses") || !target.statBlock.affinities?.length) return fight;
  const plain = { ...target, statBlock: { ...target.statBlock, affinities: [] } };
  return { ...fight, fighters: fight.fighters.map((each) => (each.id === target.id ? plain : each)) };
}

/** Those that would fire if an attack or a spell with this item landed. */
export function addedTriggers(viewer: Viewer, actor: Fighter, item: string): Trigger[] {
  if (!knows(viewer, actor, "talents")) return [];
  return carriersOfAttack(actor, item).flatMap(({ id, triggers }) =>
    triggers.filter(({ when, does }) => does !== "say" && (when === "hit" || (when === "use" && id === item))),
  );
}

export const hurtsTarget = ({ does, who }: Trigger): boolean =>
  does === "damage" && (who === "target" || who === "enemies");

/** Whether a wound could set off a trigger of the target's. Those that fire once a fight may have done so. */
export function mayAnswer(viewer: Viewer, target: Fighter): boolean {
  if (!knows(viewer, target, "talents")) return false;
  return carriersOf(target).some(({ id, triggers }) =>
    triggers.some(({ when, does }, index) => {
      const isWaiting = (when === "below" || when === "fall") && !target.combatant.fired.includes(`${id}/${index}`);
      return does !== "say" && (when === "hurt" || isWaiting);
    }),
  );
}
