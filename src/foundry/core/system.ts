// The system's id, and short ways to the parts of core that every file needs.
import type { LangKey } from "../../rules/common/keys";
import { OWN_CONDITION } from "../../rules/common/statuses";
import type { Translate } from "../../text/translate";
import type { Viewer } from "../../view/viewer";
import { ownConditions } from "./conditions";
import { revealedKeys } from "./revealed";

export const SYSTEM = "senretsu";

/** A key as core wants it, for the strings that core translates itself. */
export type CoreKey = `SENRETSU.${LangKey}`;

export const iconPath = (name: string): string => `systems/${SYSTEM}/icons/${name}.svg`;

/** The game, from `setup` on. */
export const world = (): ReadyGame => game as ReadyGame;

export const gmIds = (): string[] =>
  world()
    .users.filter(({ isGM }) => isGM)
    .map(({ id }) => id);

/** The language of the compendiums to use. */
export const contentLanguage = (): "ja" | "en" => (world().i18n.lang === "ja" ? "ja" : "en");

/** A redraw asks for hundreds, and another language takes a reload. */
const plainTexts = new Map<string, string>();

function plainText(key: string): string {
  const known = plainTexts.get(key);
  if (known !== undefined) return known;
  const coreKey = `SENRETSU.${key}`;
  const text = world().i18n.format(coreKey, {});
  // Until the translations are loaded, core gives the key back.
  if (text !== coreKey) plainTexts.set(key, text);
  return text;
}

/** A condition of the GM's own is named like any other status. */
export const t: Translate = (key, data) => {
  if (key.startsWith(`Status.${OWN_CONDITION}`))
    return ownConditions().find(({ id }) => key === `Status.${id}`)?.name ?? t("Status.deleted");
  return data ? world().i18n.format(`SENRETSU.${key}`, data as Record<string, string>) : plainText(key);
};

/** Notifications are HTML, and ours can hold names. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(text), { console: false });
}

/** An actor of the world or of a token, never one in a compendium. */
export function actorAt(uuid: string): Actor.Implementation | null {
  const found = uuid.startsWith("Compendium.") ? null : fromUuidSync(uuid, { strict: false });
  return found instanceof Actor ? found : null;
}

/** This user, as the views know one. */
export function viewer(): Viewer {
  const { user, settings } = world();
  return {
    isGM: user.isGM,
    owns: (uuid) => actorAt(uuid)?.isOwner ?? false,
    openNumbers: settings.get(SYSTEM, "openNumbers"),
    revealed: revealedKeys(),
    openOdds: settings.get(SYSTEM, "openOdds"),
    woundWords: settings.get(SYSTEM, "woundWords"),
    t,
  };
}

/** For work that a click or a hook starts and nobody awaits. */
export function inBackground(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    console.error(error);
    notify("error", t("Reason.failed"));
  });
}
