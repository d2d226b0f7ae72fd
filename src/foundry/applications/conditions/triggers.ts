// C5: one of the GM's own conditions as the trigger editor's host.
import { type Condition, present } from "../../../rules/common/fight";
import type { Edited } from "../../../view/triggers/editing";
import { type TriggerEditorView, triggerEditorView } from "../../../view/triggers/editor";
import { ownConditions, saveConditions } from "../../core/conditions";
import { offeredGames } from "../../core/settings";
import { t, world } from "../../core/system";
import { afterEarlierEdits } from "../shared/edit-queue";
import type { TriggerHost } from "../triggers/edits";
import { pickableFor } from "../triggers/pickable";

export function editedCondition(): Edited {
  const games = offeredGames();
  return { t, games, game: present(games[0]), kind: "condition", isUsed: false };
}

export async function triggerEditorOf({ triggers = [] }: Condition): Promise<TriggerEditorView> {
  const edited = editedCondition();
  return triggerEditorView(edited, await pickableFor(edited, triggers), triggers);
}

/** Another GM may have deleted the condition, and nothing is then written to it. */
export function hostOf(id: string | undefined): TriggerHost {
  const stored = (): Condition | undefined => ownConditions().find((each) => each.id === id);
  return {
    name: stored()?.name ?? "",
    edited: editedCondition,
    triggers: () => stored()?.triggers ?? [],
    inTurn: (work) => afterEarlierEdits(world().settings, work),
    write: (triggers) => saveConditions(ownConditions().map((each) => (each.id === id ? { ...each, triggers } : each))),
  };
}
