import { notify, t, world } from "../system";

/** Opens the rehearsal of an encounter or a saved one. Its code is loaded on first use. */
export async function openRehearsal(of: Combat.Implementation | Item.Implementation | null | undefined): Promise<void> {
  if (!world().user.isGM) return notify("warn", t("Reason.gmOnly"));
  const app = of && (await (await import("./rehearsal")).openRehearsalWindow(of));
  await app?.run();
}
