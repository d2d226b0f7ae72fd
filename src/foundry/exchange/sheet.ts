import { pieceJson } from "../../exchange/export";
import { readPalette } from "../../exchange/palette";
import { problemText } from "../../exchange/problems";
import { gameOfType } from "../models/base";
import { notify, renderTemplate, SYSTEM, t, world } from "../system";
import { looseFight } from "../table/fights";
import { paletteOf, rollLine } from "./roll";

export function paletteContext(actor: Actor.Implementation): object {
  const { rollable, unrollable } = readPalette(paletteOf(actor), gameOfType(actor.type) ?? "d100", actor.system);
  return { rollable, unrollable: unrollable.map(({ line, problem }) => ({ line, why: problemText(t, problem) })) };
}

/** Outside its encounter, so that no passing modifier is written into the piece. */
async function copy(actor: Actor.Implementation): Promise<void> {
  const fight = looseFight(gameOfType(actor.type) ?? "d100", [actor]);
  const [fighter] = fight.fighters;
  if (!fighter) return;
  const { name, type, system } = actor;
  const items = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  const exported = { name, type, system, items, palette: paletteOf(actor) };
  await world().clipboard.copyPlainText(pieceJson(t, exported, fight, { ...fighter, statuses: {} }));
  notify("info", t("Palette.copied"));
}

async function edit(actor: Actor.Implementation): Promise<void> {
  const callback = (_event: Event, button: HTMLButtonElement): string =>
    button.form?.querySelector("textarea")?.value ?? "";
  const text: unknown = await foundry.applications.api.DialogV2.wait({
    ...{ window: { title: t("Palette.title") }, classes: ["senretsu-dialog"], position: { width: 460 } },
    content: await renderTemplate("palette-editor", paletteOf(actor)),
    buttons: [{ action: "ok", label: t("Common.ok"), default: true, callback }],
  });
  if (typeof text === "string") await actor.setFlag(SYSTEM, "palette", { ...paletteOf(actor), text });
}

/** The buttons of templates/parts/palette.hbs. */
export async function onExchangeClick(actor: Actor.Implementation, { what, line = "" }: DOMStringMap): Promise<void> {
  if (what === "roll") await rollLine(line, actor);
  else if (what === "copy") await copy(actor);
  else if (what === "edit") await edit(actor);
  else if (what === "undo") await (await import("./paste-undo")).undoPaste(actor);
  else await (await import("./dialog")).openImport(actor);
}
