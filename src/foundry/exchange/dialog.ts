import { actorData, type Role, ROLES } from "../../exchange/actors";
import { type Draft, draftFighters } from "../../exchange/drafts";
import { matchLabels } from "../../exchange/labels";
import { previewOf } from "../../exchange/preview";
import { checkSize, problemText, Unreadable } from "../../exchange/problems";
import { readSource, type Source, textOf } from "../../exchange/source";
import { templateCsv } from "../../exchange/templates";
import { GAMES, type GameId } from "../../rules/common/fight";
import { choicesOf } from "../../view/forms";
import { keepView, onClicks } from "../apps/dom";
import { htmlOrFailure } from "../apps/failure";
import { isOpen } from "../apps/open";
import { SenretsuWindow } from "../apps/window";
import { gameOfType, isCharacterType } from "../models/base";
import { offeredTypes } from "../settings";
import { inBackground, notify, renderTemplate, SYSTEM, t, world } from "../system";
import { createActors, pasteInto } from "./writes";

const TYPING_PAUSE = 150;

/** Makes new actors, or with an actor, fills in that one. Only the preview is redrawn, so typing is never lost. */
class SenretsuImport extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "SENRETSU.Import.title" },
    position: { width: 600, top: 40 },
  };

  actor?: Actor.Implementation;
  /** Gives the pasted text or the file's, or throws `Unreadable`. */
  private input: (() => Promise<string>) | null = null;
  private source: Source | null = null;
  private assigned: string[] = [];
  private drafts: Draft[] = [];
  private isRoleChosen = false;
  private work = Promise.resolve();

  private part<E extends HTMLElement = HTMLInputElement>(name: string): E {
    return this.element.querySelector(`[data-part=${name}]`) as E;
  }

  private get game(): GameId {
    return gameOfType(this.actor?.type ?? this.part("game").value) ?? "d100";
  }

  protected override draw(): Promise<string> {
    const games = offeredTypes(GAMES);
    const played = gameOfType(world().actors.contents.at(-1)?.type ?? "");
    return renderTemplate("import", {
      into: this.actor && t("Import.into", { name: this.actor.name }),
      games: games.map((value) => ({
        value,
        selected: value === played,
        label: t("Import.template", { game: value }),
      })),
      roles: choicesOf(t, "Import.role", ROLES),
    });
  }

  /** One step at a time, and nothing can be confirmed until the preview has caught up. */
  private queue(step: () => Promise<void>): void {
    this.part("confirm").disabled = true;
    const work = this.work.then(async () => {
      if (isOpen(this)) await step();
      if (isOpen(this) && this.work === settled) this.part("confirm").disabled = this.drafts.length === 0;
    });
    const settled: Promise<void> = work.catch(() => undefined);
    this.work = settled;
    inBackground(work);
  }

  private async read(): Promise<void> {
    [this.source, this.drafts] = [null, []];
    try {
      const text = await this.input?.();
      if (!isOpen(this)) return;
      const source = text === undefined ? null : readSource(text, this.game);
      if (this.actor && source && source.rows.length > 1) throw new Unreadable({ key: "Import.onlyOne" });
      this.source = source;
      this.assigned = matchLabels(this.game, source?.labels ?? []);
      if (!this.actor && !this.isRoleChosen)
        this.part("role").value = source?.kind === "spreadsheet" ? "monster" : "character";
      await this.preview();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      await this.show({ refusal: problemText(t, error.problem) });
    }
  }

  private preview(): Promise<void> {
    const { source, game, assigned } = this;
    if (!source) return this.show({});
    const drafted = draftFighters(source, game, assigned);
    this.drafts = drafted.drafts;
    return this.show(previewOf(t, game, source, assigned, drafted, this.actor));
  }

  private async show(context: object): Promise<void> {
    const html = await htmlOrFailure(() => renderTemplate("import-preview", context));
    if (!isOpen(this)) return;
    const restoreView = keepView(this.element);
    this.part("preview").innerHTML = html;
    restoreView();
    if (!this.actor) this.part("confirm").textContent = t("Import.create", { count: this.drafts.length });
  }

  private onInput(control: HTMLInputElement): void {
    const { part, column } = control.dataset;
    const { value } = control;
    const file = control.files?.[0];
    if (column) {
      this.assigned[Number(column)] = value;
      return this.queue(() => this.preview());
    }
    if (part === "role") return void (this.isRoleChosen = true);
    if (part === "text") {
      this.part("file").value = "";
      const input = async (): Promise<string> => {
        checkSize(new Blob([value]).size);
        return value;
      };
      this.input = value.trim() ? input : null;
    } else if (part === "file") {
      if (!file) return;
      this.part("text").value = "";
      let text: string | undefined;
      this.input = async () => {
        checkSize(file.size);
        return (text ??= textOf(new Uint8Array(await file.arrayBuffer())));
      };
    }
    const { input } = this;
    this.queue(async () => {
      if (part === "text" && input === this.input) await new Promise((done) => setTimeout(done, TYPING_PAUSE));
      if (input === this.input) await this.read();
    });
  }

  private async create(drafts: readonly Draft[]): Promise<void> {
    const { game } = this;
    const role = this.part("role").value as Role;
    const progress = this.part<HTMLProgressElement>("progress");
    let count = 0;
    Object.assign(progress, { hidden: false, max: drafts.length, value: 0 });
    try {
      const actors = drafts.map((draft) => actorData(t, draft, game, role));
      await createActors(actors, (made) => (progress.value = count += made));
    } finally {
      // Also after a failure, so that the GM knows where it stopped.
      if (count < drafts.length) notify("warn", t("Import.madeSome", { count, total: drafts.length }));
      else notify("info", t("Import.made", { count }));
      await this.close();
    }
  }

  private async confirm(): Promise<void> {
    const { actor, game } = this;
    const drafts = this.drafts.splice(0);
    const [first] = drafts;
    if (!first) return;
    this.part("controls").disabled = this.part("confirm").disabled = true;
    if (!actor) return this.create(drafts);
    await pasteInto(actor, first, game, isCharacterType(actor.type) ? "character" : "monster").finally(() =>
      this.close(),
    );
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", (event) => this.onInput(event.target as HTMLInputElement));
    onClicks(this.element, {
      confirm: () => this.confirm(),
      template: ({ game }) =>
        foundry.utils.saveDataToFile(templateCsv(t, game as GameId), "text/csv", `${SYSTEM}-${game}.csv`),
    });
    this.element.addEventListener("click", (event) => {
      // Picking the same file again, after mending it, would otherwise raise no event.
      const control = event.target as HTMLInputElement;
      if (control.type === "file") control.value = "";
    });
  }
}

export async function openImport(actor?: Actor.Implementation): Promise<SenretsuWindow> {
  const id = `${SYSTEM}-import-${actor?.uuid.replaceAll(".", "-") ?? "new"}`;
  const open = foundry.applications.instances.get(id) as SenretsuWindow | undefined;
  // Drawing it again would lose what has been typed.
  open?.bringToFront();
  return open ?? Object.assign(new SenretsuImport({ id }), { actor }).render({ force: true });
}
