// Plays one fight of an exported log on the battlefield, with the page's own entries beside it.
import { type Cue, Player } from "../stage/show/player";
import { Stage } from "../stage/stage";
import type { StageWords } from "../view/battlefield/stage";
import type { Step } from "../view/log/watch";
import { stayOf } from "./pace";
import { Pictures } from "./pictures";
import { stageAt } from "./stage-at";

/** How many entries stay beside the stage. */
const RECENT = 12;

function copyOf(element: Element): Element {
  const copy = element.cloneNode(true) as Element;
  copy.removeAttribute("id");
  return copy;
}

/** It lives from a press on Watch until its dialog is closed. */
export class Theatre {
  private readonly closing = new AbortController();
  private readonly pictures = new Pictures();
  private readonly stage: Stage;
  private readonly player = new Player(() => this.part(".sr-show"));
  private at = 0;
  private isPlaying = false;
  private timer?: number;

  constructor(
    private readonly dialog: HTMLDialogElement,
    private readonly steps: readonly Step[],
    private readonly words: StageWords,
  ) {
    this.stage = new Stage(this.part(".sr-scene-holder"));
  }

  /** `fight` is its heading on the page. With reduced motion it waits to be played. */
  open(fight: HTMLElement): void {
    this.dialog.className = `senretsu sr-theatre ${fight.dataset.game}`;
    this.part(".sr-theatre-title").textContent = fight.querySelector("h2 b")?.textContent ?? "";
    this.slider.max = String(this.steps.length);
    this.listen();
    this.dialog.showModal();
    this.isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.goTo(0, true);
  }

  private part<Part extends HTMLElement>(selector: string): Part {
    const part = this.dialog.querySelector<Part>(selector);
    if (!part) throw new Error(`The page has no ${selector}.`);
    return part;
  }

  private get slider(): HTMLInputElement {
    return this.part("input[type=range]");
  }

  private get isAtEnd(): boolean {
    return this.at === this.steps.length - 1;
  }

  private listen(): void {
    const { dialog, slider } = this;
    const options = { signal: this.closing.signal };
    const controls = {
      play: () => this.toggle(),
      back: () => this.stopAt(this.at - 1),
      step: () => this.stopAt(this.at + 1, true),
      close: () => dialog.close(),
    };
    for (const [name, work] of Object.entries(controls))
      this.part(`[data-control=${name}]`).addEventListener("click", work, options);
    const keys: Partial<Record<string, () => void>> = { ArrowLeft: controls.back, ArrowRight: controls.step };
    dialog.addEventListener("keydown", ({ key, target }) => target !== slider && keys[key]?.(), options);
    slider.addEventListener("input", () => this.stopAt(slider.valueAsNumber - 1), options);
    dialog.addEventListener("close", () => this.close(), options);
  }

  private close(): void {
    clearTimeout(this.timer);
    this.closing.abort();
    this.player.stop();
    this.stage.close();
  }

  private toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying) this.goTo(this.isAtEnd ? 0 : this.at + 1, true);
    else this.carryOn();
  }

  private stopAt(at: number, isActedOut = false): void {
    this.isPlaying = false;
    if (this.steps[at]) this.goTo(at, isActedOut);
    else this.carryOn();
  }

  private goTo(at: number, isActedOut: boolean): void {
    const isNext = at === this.at + 1;
    this.at = at;
    const past = this.steps.slice(0, at + 1);
    // One who steps on does not wait for the last result, though its numbers may fade while playing.
    if (!this.isPlaying || !isNext) this.player.stop();
    const view = stageAt(past, this.words, this.pictures, isActedOut && isNext);
    if (view) this.stage.show(view);
    this.part(".sr-theatre-round").textContent = past.findLast(({ round }) => round)?.round ?? "";
    this.tell(past, isNext);
    const cue = isActedOut && this.cue();
    if (cue) this.player.add(cue);
    this.carryOn();
  }

  private cue(): Cue | null {
    const { beat, banner } = this.steps[this.at] ?? {};
    if (!beat) return banner ? { banner } : null;
    const { caption } = beat;
    return { beat: { ...beat, caption: caption && { ...caption, img: this.pictures.find(caption.img ?? "") } } };
  }

  /** The next entry is only added, so that a screen reader says no other. */
  private tell(past: readonly Step[], isNext: boolean): void {
    const list = this.part(".sr-theatre-entries");
    const due = past.slice(isNext ? -1 : -RECENT).flatMap(({ anchor }) => document.getElementById(anchor ?? "") ?? []);
    if (!isNext) list.replaceChildren();
    list.append(...due.map(copyOf));
    while (list.childElementCount > RECENT) list.firstElementChild?.remove();
    const newest = list.lastElementChild;
    if (newest instanceof HTMLElement) list.scrollTop = newest.offsetTop;
  }

  /** Shows where it is, and if it is playing, sets the time for the next step. */
  private carryOn(): void {
    const { at, steps, isAtEnd } = this;
    if (isAtEnd) this.isPlaying = false;
    this.slider.value = String(at + 1);
    this.part(".sr-theatre-place").textContent = `${at + 1} / ${steps.length}`;
    this.part("[data-control=back]").ariaDisabled = String(at === 0);
    this.part("[data-control=step]").ariaDisabled = String(isAtEnd);
    const stopped = isAtEnd ? "ended" : "paused";
    this.dialog.dataset.state = this.isPlaying ? "playing" : stopped;
    clearTimeout(this.timer);
    const step = steps[at];
    if (!this.isPlaying || !step) return;
    const text = this.part(".sr-theatre-entries").lastElementChild as HTMLElement | null;
    this.timer = window.setTimeout(() => this.goTo(at + 1, true), stayOf(step, (step.anchor && text?.innerText) ?? ""));
  }
}
