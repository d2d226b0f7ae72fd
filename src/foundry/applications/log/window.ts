// The window in which a log is previewed, trimmed and saved.
import "../../../styles/log/window.css";
import { oneAtATime } from "../../../referee/one-at-a-time";
import { choicesOf, field, fieldView, type FieldView } from "../../../view/forms";
import { Clock, type LogEntry, withoutOmitted } from "../../../view/log/log";
import { LOG_FORMATS, type LogRequest, readLogOptions } from "../../../view/log/options";
import { type CoreKey, inBackground, SYSTEM, t, world } from "../../core/system";
import { actions, everyClick } from "../shared/actions";
import { valueOfInput } from "../shared/dom";
import { isOpen } from "../shared/open";
import { template } from "../shared/templates";
import { SenretsuWindow } from "../shared/window";
import { LogPreview } from "./preview";

const WINDOW_ID = `${SYSTEM}-log`;
const WINDOW = template<{ fields: FieldView[] }>("log/window");

const FILES = { html: { type: "text/html", extension: "html" }, text: { type: "text/plain", extension: "txt" } };

const today = (): string => new Date().toLocaleDateString("ja", { dateStyle: "short" });

function logFields(): FieldView[] {
  const placeholder = t("Log.example", { date: today() });
  const fields = [
    field(t, "title", "", { label: t("Log.name"), placeholder: world().world.title }),
    field(t, "from", "", { label: t("Log.from"), placeholder }),
    field(t, "to", "", { label: t("Log.to"), placeholder }),
    field(t, "format", "html", { label: t("Log.format"), choices: choicesOf(t, "Log.formats", LOG_FORMATS) }),
    field(t, "undone", true, { label: t("Log.undone") }),
    field(t, "chatter", true, { label: t("Log.chatter"), tip: t("Log.chatterTip") }),
  ];
  if (world().user.isGM) fields.push(field(t, "secrets", false, { label: t("Log.secrets") }));
  return fields.map(fieldView);
}

function pageOptions(pages: LogEntry[][], chosen: number): HTMLOptionElement[] {
  const clock = new Clock(world().i18n.lang);
  return pages.map(([first], page) => {
    const start = first ? `${clock.date(first)} ${clock.time(first)}` : "";
    return new Option(t("Log.page", { page: page + 1, pages: pages.length, start }), "", false, page === chosen);
  });
}

class SenretsuLog extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    classes: ["sr-log-frame"],
    window: { title: "SENRETSU.Log.open" satisfies CoreKey, resizable: true },
    position: { width: 980, height: 680 },
    actions: {
      turnLogPage: everyClick<SenretsuLog>(function ({ by }) {
        return this.turnTo(this.page + Number(by));
      }),
      ...actions<SenretsuLog>({
        keepAllMessages() {
          this.preview?.omitted.clear();
          return this.refresh();
        },
        saveLog() {
          return this.save();
        },
      }),
    },
  };

  private readonly afterEarlierDrawings = oneAtATime();
  private preview?: LogPreview;
  private page = 0;

  protected override draw(): Promise<string> {
    return WINDOW.render({ fields: logFields() });
  }

  /** A change redraws only the preview and the counts, so nothing typed is lost. */
  protected override async _onRender(): Promise<void> {
    const frame = this.element.querySelector("iframe");
    if (!frame) return;
    const refresh = (): void => inBackground(this.refresh());
    this.preview = new LogPreview(frame, refresh);
    this.part(".sr-log-options").addEventListener("change", refresh);
    const pages = this.part<HTMLSelectElement>(".sr-log-pages select");
    pages.addEventListener("change", () => inBackground(this.turnTo(pages.selectedIndex)));
    refresh();
  }

  private part<Part extends HTMLElement>(selector: string): Part {
    const part = this.element.querySelector<Part>(selector);
    if (!part) throw new Error(`The log's window has no ${selector}.`);
    return part;
  }

  /** Null if a date cannot be read, which the window then says. */
  private request(): LogRequest | null {
    const inputs = [...this.element.querySelectorAll<HTMLElement>("[data-field]")];
    const typed = Object.fromEntries(inputs.map((input) => [input.dataset.field, valueOfInput(input)]));
    const request = readLogOptions(t, typed);
    this.part(".sr-notice").textContent = "error" in request ? request.error : "";
    return "error" in request ? null : request;
  }

  private refresh(): Promise<void> {
    return this.afterEarlierDrawings(async () => {
      const { preview } = this;
      const request = isOpen(this) && this.request();
      if (!request || !preview) return;
      const pages = preview.pagesOf(request);
      this.page = Math.max(0, Math.min(this.page, pages.length - 1));
      this.showCounts(pages, preview.omitted);
      await preview.show(request, pages, this.page);
    });
  }

  private showCounts(pages: LogEntry[][], omitted: ReadonlySet<string>): void {
    const all = pages.flat();
    const kept = withoutOmitted(all, omitted).length;
    this.part(".sr-log-count").textContent = t("Log.count", { kept, all: all.length });
    this.part("[data-action=keepAllMessages]").hidden = kept === all.length;
    this.part(".sr-log-pages").hidden = pages.length === 1;
    this.part(".sr-log-pages select").replaceChildren(...pageOptions(pages, this.page));
  }

  private async turnTo(page: number): Promise<void> {
    this.page = page;
    await this.refresh();
    this.preview?.scrollToTop();
  }

  private async save(): Promise<void> {
    const request = this.request();
    if (!request || !this.preview) return;
    const { type, extension } = FILES[request.format];
    const log = await this.preview.file(request);
    foundry.utils.saveDataToFile(log, type, `log-${today().replaceAll("/", "-")}.${extension}`);
  }
}

export async function openLog(): Promise<void> {
  const open = foundry.applications.instances.get(WINDOW_ID) as SenretsuLog | undefined;
  if (open) open.bringToFront();
  else await new SenretsuLog().render({ force: true });
}
