// Who goes for whom in an action that waits for its target's answer.
import type { Job } from "../../referee/job";
import { titleOf } from "../../referee/receipt";
import { type Fight, findFighter, getFighters } from "../../rules/common/fight";
import { sees, type Viewer } from "../viewer";
import type { Relation } from "./facts";

export type WaitingJob = Pick<Job, "mode" | "receipt">;

export function pendingBlows(fight: Fight, viewer: Viewer, jobs: readonly WaitingJob[]): Relation[] {
  return jobs.flatMap(({ mode, receipt }) => {
    const actor = receipt && findFighter(fight, titleOf(receipt)?.who);
    if (!receipt || !actor || !sees(viewer, actor) || (mode !== "public" && !viewer.isGM)) return [];
    const asked = getFighters(
      fight,
      receipt.prompts.map(({ who }) => who),
    );
    return asked
      .filter((each) => each !== actor && sees(viewer, each))
      .map(({ id, name }): Relation => {
        const text = viewer.t("Relation.attack", { who: actor.name, whom: name });
        return { from: actor.id, to: id, kind: "attack", text };
      });
  });
}
