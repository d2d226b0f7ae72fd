// Asks the user for a picture, and makes sure that it is one.
import { field } from "../../../view/forms";
import { inBackground, notify, t, world } from "../../core/system";
import { askForm } from "./dialogs";

/** Only loading it can tell: an address need not end like an image, and a file that does can be missing. */
async function whyNoPicture(path: string): Promise<string | null> {
  const image = new Image();
  const hasLoaded = await new Promise<boolean>((resolve) => {
    image.addEventListener("load", () => resolve(true));
    image.addEventListener("error", () => resolve(false));
    image.src = path;
  });
  return hasLoaded ? null : t("Figure.noPicture", { path });
}

async function askAddress(current: string): Promise<string | null> {
  const fields = [field(t, "path", current, { label: t("Figure.address") })];
  const values = await askForm(
    { title: t("Figure.pick"), intro: t("Figure.addressIntro"), fields },
    { objection: async ({ path }) => (path ? whyNoPicture(String(path)) : null) },
  );
  return values?.path ? String(values.path) : null;
}

/**
 * Core's file picker does not say when it is dismissed, so `take` is called only once there is a picture.
 * By default a player may not browse the server's files, and is asked for an address instead.
 */
export async function pickPicture(current: string, take: (path: string) => Promise<unknown>): Promise<void> {
  if (!world().user.can("FILES_BROWSE")) {
    const address = await askAddress(current);
    if (address) await take(address);
    return;
  }
  async function takeIfPicture(path: string): Promise<unknown> {
    const cause = await whyNoPicture(path);
    return cause ? notify("warn", cause) : take(path);
  }
  const callback = (path: string): void => inBackground(takeIfPicture(path));
  await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}
