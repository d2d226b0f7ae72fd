// Shows a part of the log in a frame, as the file will have it, with a box to tick beside each message.
import { patchChildren } from "../../../stage/patch";
import { type LogEntry, logReader, ofWantedKinds, withoutOmitted } from "../../../view/log/log";
import type { LogRequest } from "../../../view/log/options";
import { viewer } from "../../core/system";
import { logEntries } from "./entries";
import { headOf, logFile } from "./export";
import { pageHtml } from "./page";
import { Darkroom } from "./pictures";

/** However long the log is, the frame holds no more messages than this. */
const PAGE_LENGTH = 200;

export class LogPreview {
  /** The ids of the messages that are not ticked. */
  readonly omitted = new Set<string>();
  private readonly darkroom = new Darkroom();
  private read: { key: string; entries: LogEntry[] } | null = null;
  private isLoaded = false;

  constructor(
    private readonly frame: HTMLIFrameElement,
    private readonly onTick: () => void,
  ) {}

  /** Reading the chat is the slow part, so that is done again only for other dates or secrets. */
  pagesOf(request: LogRequest): LogEntry[][] {
    const key = [request.from, request.to, request.secrets].join();
    if (this.read?.key !== key) this.read = { key, entries: logEntries(request, logReader(viewer(), request.secrets)) };
    const entries = ofWantedKinds(this.read.entries, request);
    const length = Math.max(1, Math.ceil(entries.length / PAGE_LENGTH));
    return Array.from({ length }, (_, page) => entries.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH));
  }

  async show(request: LogRequest, pages: LogEntry[][], page: number): Promise<void> {
    const reader = logReader(viewer(), request.secrets);
    const preview = { shown: new Set(pages[page]), omitted: this.omitted };
    const html = await pageHtml({ ...headOf(request), entries: pages.flat(), reader, preview }, this.darkroom);
    const root = this.isLoaded && this.frame.contentDocument?.documentElement;
    if (!root) return this.load(html);
    const fresh = new DOMParser().parseFromString(html, "text/html");
    // A box may have been ticked while this was drawn.
    for (const box of fresh.querySelectorAll<HTMLInputElement>("[data-message]"))
      box.toggleAttribute("checked", !this.omitted.has(box.dataset.message ?? ""));
    patchChildren(root, fresh.documentElement);
  }

  /** What was said since the preview was read is not saved unseen, nor is what has since been deleted or hidden. */
  file(request: LogRequest): Promise<string> {
    const ticked = new Set(withoutOmitted(this.pagesOf(request).flat(), this.omitted).map(({ id }) => id));
    const present = ofWantedKinds(logEntries(request, logReader(viewer(), request.secrets)), request);
    const entries = present.filter(({ id }) => ticked.has(id));
    return logFile(request, entries, this.darkroom);
  }

  scrollToTop(): void {
    this.frame.contentWindow?.scrollTo(0, 0);
  }

  private load(html: string): void {
    this.frame.onload = () => {
      // A frame that moves to another window loads its first page again, with the ticks that it had then.
      if (this.isLoaded) this.onTick();
      this.isLoaded = true;
      this.frame.contentDocument?.addEventListener("change", ({ target }) => this.tick(target as HTMLInputElement));
    };
    this.frame.srcdoc = html;
  }

  private tick({ dataset: { message }, checked }: HTMLInputElement): void {
    if (!message) return;
    if (checked) this.omitted.delete(message);
    else this.omitted.add(message);
    this.onTick();
  }
}
