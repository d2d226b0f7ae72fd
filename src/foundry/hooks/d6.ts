// What the d6 game makes of an edit by hand, besides what its rules do.
import { notify, t, world } from "../core/system";

/** B4: the GM is told whenever 精神 falls. The data model marks such an update. */
export function tellOfMindDropped({ name }: Actor.Implementation, options: object): void {
  if ("mindDropped" in options && world().user.isGM) notify("info", t("Note.mindDropped", { who: name }));
}
