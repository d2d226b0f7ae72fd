// The way into the rehearsal, which is all of it that is loaded at start-up.
import { notify, t, world } from "../../core/system";

/** Opens the rehearsal of an encounter or a saved one.  */
export async function openRehearsal(of: Combat.Implementation | Item.Implementation | null | undefined): Promise<void> {
  if (!world().user.isGM) return notify("warn", t("Reason.gmOnly"));
  if (!of) return;
  const { openRehearsalWindow } = await import("./rehearsal");
  const app = await openRehearsalWindow(of);
  await app?.run();
}
