// The steps that draw each of our screens and look at what came out.
import type { LangKey } from "../../../rules/common/keys";
import { inBackground } from "../../core/system";
import { coreChatLog } from "../cards/chat-log";
import { openConditionsEditor } from "../conditions/editor";
import { openImport } from "../import/dialog";
import { buildLog } from "../log/export";
import { noticeOf, removeNotice, showNotice } from "../notices/notices";
import { openParty } from "../party/party";
import { openRehearsalWindow } from "../rehearsal/rehearsal";
import { expectSame, required, until } from "./expect";

type Application = foundry.applications.api.ApplicationV2.Any;

/** Our part is there, and shows no language key in place of its text. */
function inspect(root: HTMLElement | undefined, selector: string): HTMLElement {
  const failure = root?.querySelector<HTMLElement>(".sr-failed");
  if (failure) throw new Error(failure.dataset.error);
  const element = required(selector, root?.querySelector<HTMLElement>(selector));
  expectSame("i18n", element.textContent.match(/SENRETSU\.[\w.]+/g) ?? [], []);
  return element;
}

export async function checkSheet(document: Actor.Implementation | Item.Implementation): Promise<void> {
  const sheet = required("sheet", document.sheet) as foundry.applications.api.ApplicationV2;
  try {
    await sheet.render({ force: true });
    const accent = getComputedStyle(inspect(sheet.element, ".sr-sheet")).getPropertyValue("--sr-accent");
    required("senretsu.css", accent || null);
  } finally {
    await sheet.close({ animate: false });
  }
}

export async function checkCard(message: ChatMessage.Implementation): Promise<void> {
  inspect(inspect(await message.renderHTML(), ".sr-card"), ".sr-roll");
}

export async function checkNotice(message: ChatMessage.Implementation): Promise<void> {
  try {
    await showNotice(message);
    const { left, right, height } = inspect(noticeOf(message) ?? undefined, ".sr-result").getBoundingClientRect();
    expectSame(".sr-result", { isInWindow: height > 0 && left >= 0 && right <= innerWidth }, { isInWindow: true });
  } finally {
    removeNotice(message);
  }
}

/** What we use of the chat beyond drawing cards. Most of it is undeclared on v13. */
export async function checkChat(): Promise<void> {
  const log = coreChatLog();
  const found = [typeof log?.notify, typeof log?.scrollBottom, typeof log?.isAtBottom];
  expectSame("ChatLog#notify, #scrollBottom, #isAtBottom", found, ["function", "function", "boolean"]);
  for (const selector of ["#chat-notifications", ".sr-log"]) required(selector, document.querySelector(selector));
  required("log.hbs", /<\/html>/.exec(await buildLog({ from: Date.now() })));
  inspect(await new ChatMessage.implementation({ type: "welcome" }).renderHTML(), ".sr-welcome");
}

/** A window that the GM had open stays open. */
async function checkWindow(open: () => Promise<Application>, selector: string): Promise<void> {
  const before = new Set(foundry.applications.instances.values());
  const app = await open();
  try {
    inspect(app.element, selector);
  } finally {
    if (!before.has(app)) await app.close({ animate: false });
  }
}

export const WINDOW_CHECKS: { title: LangKey; check(): Promise<void> }[] = [
  { title: "Party.title", check: () => checkWindow(openParty, ".sr-party") },
  { title: "Conditions.title", check: () => checkWindow(openConditionsEditor, ".sr-conditions") },
  { title: "Import.title", check: () => checkWindow(openImport, ".sr-import") },
];

/** As far as the first fights, which shows that its worker starts. */
export async function checkRehearsal(combat: Combat.Implementation): Promise<void> {
  const app = required("Rehearsal", await openRehearsalWindow(combat));
  try {
    inspect(app.element, ".sr-rehearsal");
    inBackground(app.run());
    await until("Worker", () => app.element.querySelector("progress:not([value='0']), .sr-verdict") !== null);
  } finally {
    await app.close({ animate: false });
  }
}

export async function viewEncounter(combat: Combat.Implementation | null): Promise<void> {
  await ui.combat?.render({ combat } as object);
}

async function whileViewing(combat: Combat.Implementation, look: () => Promise<void> | void): Promise<void> {
  const viewed = ui.combat?.viewed ?? null;
  try {
    await viewEncounter(combat);
    await look();
  } finally {
    await viewEncounter(viewed);
  }
}

export const checkTracker = (combat: Combat.Implementation): Promise<void> =>
  whileViewing(combat, () => {
    const tracker = inspect(ui.combat?.element, ".sr-tracker");
    for (const { id } of combat.combatants) inspect(tracker, `.sr-lane [data-id="${id}"]`);
  });

/** It opens by itself, and has found room between core's controls. */
export const checkBattlefield = (combat: Combat.Implementation): Promise<void> =>
  whileViewing(combat, async () => {
    const id = "#senretsu-battlefield";
    const root = (): HTMLElement | undefined => document.querySelector<HTMLElement>(id) ?? undefined;
    const faces = combat.combatants.map((each) => `.sr-order [data-id="${each.id}"]`);
    await until(id, () => Boolean(root()?.querySelector([".sr-failed", ...faces].join())));
    inspect(root(), ".sr-battlefield");
    const isBetweenControls = !root()?.matches(".application, .covering");
    expectSame(id, { isBetweenControls }, { isBetweenControls: true });
  });
