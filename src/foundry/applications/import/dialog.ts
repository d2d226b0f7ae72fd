// The import window. It makes new actors from a spreadsheet or another tool's data, or fills in one actor.
import { actorData } from "../../../exchange/actors";
import { type Role, ROLES } from "../../../exchange/format";
import type { ImportedActor } from "../../../exchange/imported-actors";
import type { ImportPreview } from "../../../exchange/preview";
import { problemText, Unreadable } from "../../../exchange/problems";
import { templateCsv } from "../../../exchange/templates";
import { type GameId, GAMES } from "../../../rules/common/games";
import { choicesOf } from "../../../view/forms";
import { offeredTypes } from "../../core/settings";
import { inBackground, notify, SYSTEM, t, world } from "../../core/system";
import { gameOf, gameOfType } from "../../models/subtypes";
import { actions } from "../shared/actions";
import { keepView } from "../shared/dom";
import { htmlOrFailure } from "../shared/failure";
import { isOpen } from "../shared/open";
import { template } from "../shared/templates";
import { SenretsuWindow } from "../shared/window";
import { fileBytes, pastedText, PendingImport, type ReadInput } from "./pending";
import { createActors, pasteInto } from "./writes";

interface ImportContext {
  /** Names the actor that is filled in. Empty when new ones are made. */
  into: string;
  games: { value: string; label: string; selected: boolean }[];
  roles: { value: string; label: string }[];
}

/** The actors that were read, or why none could be, or nothing yet. */
type PreviewContext = Partial<ImportPreview> & { refusal?: string };

const DIALOG = template<ImportContext>("import/dialog");
const PREVIEW = template<PreviewContext>("import/preview");

/** The `data-part` of an element. */
type Part = "controls" | "text" | "file" | "game" | "role" | "preview" | "progress" | "confirm";

const TYPING_PAUSE = 150;

function importContext(actor?: Actor.Implementation): ImportContext {
  const played = gameOfType(world().actors.contents.at(-1)?.type ?? "");
  return {
    into: actor ? t("Import.into", { name: actor.name }) : "",
    games: offeredTypes(GAMES).map((game) => ({
      value: game,
      label: t("Import.template", { game }),
      selected: game === played,
    })),
    roles: choicesOf(t, "Import.role", ROLES),
  };
}

function saveTemplate({ game }: DOMStringMap): void {
  foundry.utils.saveDataToFile(templateCsv(t, game as GameId), "text/csv", `${SYSTEM}-${game}.csv`);
}

/** Only the preview is redrawn, so typing is never lost. */
class SenretsuImport extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "SENRETSU.Import.title" },
    position: { width: 600, top: 40 },
    actions: actions<SenretsuImport>({
      saveTemplate,
      confirm() {
        return this.confirm();
      },
    }),
  };

  private readonly pending: PendingImport;
  private readInput: ReadInput | null = null;
  private isRoleChosen = false;
  private lastStep = Promise.resolve();

  constructor(
    id: string,
    private readonly actor?: Actor.Implementation,
  ) {
    super({ id });
    this.pending = new PendingImport(actor);
  }

  private part<E extends HTMLElement = HTMLInputElement>(name: Part): E {
    return this.element.querySelector(`[data-part=${name}]`) as E;
  }

  private get game(): GameId {
    return this.actor ? gameOf(this.actor) : (this.part("game").value as GameId);
  }

  protected override draw(): Promise<string> {
    return DIALOG.render(importContext(this.actor));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", (event) => this.onInput(event.target as HTMLInputElement));
    this.element.addEventListener("click", (event) => {
      // Picking the same file again, after mending it, would otherwise raise no event.
      const control = event.target as HTMLInputElement;
      if (control.type === "file") control.value = "";
    });
  }

  private onInput({ dataset, value, files }: HTMLInputElement): void {
    if (dataset.column) {
      this.pending.assign(Number(dataset.column), value);
      return this.queue(() => this.showPreview());
    }
    switch (dataset.part as Part) {
      case "role":
        this.isRoleChosen = true;
        break;
      case "text":
        this.part("file").value = "";
        this.readInput = pastedText(value);
        this.queueReading({ waitsForTyping: true });
        break;
      case "file":
        if (!files?.[0]) break;
        this.part("text").value = "";
        this.readInput = fileBytes(files[0]);
        this.queueReading();
        break;
      default:
        this.queueReading();
    }
  }

  /** One step at a time, and nothing can be confirmed until the preview has caught up. */
  private queue(step: () => Promise<void>): void {
    this.part("confirm").disabled = true;
    const work = this.lastStep.then(async () => {
      if (isOpen(this)) await step();
      if (isOpen(this) && this.lastStep === settled) this.part("confirm").disabled = this.pending.count === 0;
    });
    const settled: Promise<void> = work.catch(() => undefined);
    this.lastStep = settled;
    inBackground(work);
  }

  /** A text that has been replaced by the time its turn comes is not read. */
  private queueReading({ waitsForTyping = false } = {}): void {
    const { readInput } = this;
    const isLatest = (): boolean => readInput === this.readInput;
    this.queue(async () => {
      if (waitsForTyping && isLatest()) await new Promise((done) => setTimeout(done, TYPING_PAUSE));
      if (isLatest()) await this.read();
    });
  }

  private async read(): Promise<void> {
    this.pending.clear();
    try {
      const { game } = this;
      const given = await this.readInput?.();
      if (given !== undefined) await this.pending.read(given, game);
      if (!isOpen(this)) return;
      if (!this.actor && !this.isRoleChosen) this.part("role").value = this.pending.likelyRole;
      await this.showPreview();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      await this.show({ refusal: problemText(t, error.problem) });
    }
  }

  private showPreview(): Promise<void> {
    return this.show(this.pending.preview(this.game) ?? {});
  }

  private async show(context: PreviewContext): Promise<void> {
    const html = await htmlOrFailure(() => PREVIEW.render(context));
    if (!isOpen(this)) return;
    const restoreView = keepView(this.element);
    this.part("preview").innerHTML = html;
    restoreView();
    if (!this.actor) this.part("confirm").textContent = t("Import.create", { count: this.pending.count });
  }

  private async confirm(): Promise<void> {
    const { actor } = this;
    const importedActors = this.pending.take();
    const [first] = importedActors;
    if (!first) return;
    this.part("controls").disabled = true;
    this.part("confirm").disabled = true;
    try {
      if (actor) await pasteInto(actor, first);
      else await this.create(importedActors);
    } finally {
      await this.close();
    }
  }

  private async create(importedActors: readonly ImportedActor[]): Promise<void> {
    const { game } = this;
    const role = this.part("role").value as Role;
    const total = importedActors.length;
    const progress = this.part<HTMLProgressElement>("progress");
    progress.hidden = false;
    progress.max = total;
    progress.value = 0;
    let count = 0;
    try {
      const actors = importedActors.map((imported) => actorData(t, imported, game, role));
      await createActors(actors, (made) => {
        count += made;
        progress.value = count;
      });
    } finally {
      // Also after a failure, so that the GM knows where it stopped.
      if (count < total) notify("warn", t("Import.madeSome", { count, total }));
      else notify("info", t("Import.made", { count }));
    }
  }
}

export async function openImport(actor?: Actor.Implementation): Promise<SenretsuWindow> {
  const id = `${SYSTEM}-import-${actor?.uuid.replaceAll(".", "-") ?? "new"}`;
  const open = foundry.applications.instances.get(id) as SenretsuWindow | undefined;
  // Drawing it again would lose what has been typed.
  open?.bringToFront();
  return open ?? new SenretsuImport(id, actor).render({ force: true });
}
