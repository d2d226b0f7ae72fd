// Brings this world up to the latest format as it opens.
import { latestFormat, MIGRATIONS, upgrade } from "./formats";
import { notify, SYSTEM, t, world } from "./system";

const storedFormat = (): number => world().settings.get(SYSTEM, "format");

/** A world from a newer release is read, but the referee writes nothing to it. */
export const isFormatUsable = (): boolean => storedFormat() <= latestFormat(MIGRATIONS);

export async function migrate(): Promise<void> {
  const { settings, user } = world();
  if (!isFormatUsable())
    return void ui.notifications?.error(t("Reason.newerWorld"), { permanent: true, console: false });
  if (!user.isActiveGM) return;
  if (storedFormat() > 0 && storedFormat() < latestFormat(MIGRATIONS)) notify("info", t("Notice.migrating"));
  await upgrade(storedFormat(), MIGRATIONS, (format) => settings.set(SYSTEM, "format", format));
}
