// What the d6 game makes of an edit by hand, besides what its rules do.
import { listedAilments } from "../core/ailments";
import { notify, t, world } from "../core/system";

/** B4: the GM is told whenever 精神 falls, unless a list decides (C6). The data model marks such an update. */
export function tellOfMindDropped({ name }: Actor.Implementation, options: object): void {
  const isForGm = world().user.isGM && listedAilments().length === 0;
  if ("mindDropped" in options && isForGm) notify("info", t("Note.mindDropped", { who: name }));
}
