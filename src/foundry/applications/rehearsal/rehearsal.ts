// The rehearsal's window: it plays an encounter many times over, and shows how the fights tend to end.
import "../../../styles/rehearsal/rehearsal.css";
import { patchChildren } from "../../../stage/patch";
import { type RehearsalRun, runSummary } from "../../../view/rehearsal";
import { inBackground, notify, SYSTEM, t } from "../../core/system";
import { actions } from "../shared/actions";
import { closest, ignoreImeEnter, keepView, supportKeyboard } from "../shared/dom";
import { isOpen } from "../shared/open";
import { template } from "../shared/templates";
import { SenretsuWindow } from "../shared/window";
import { type RehearsalContext, rehearsalContext } from "./context";
import { presentMatchup, type ReadMatchup, savedMatchup } from "./matchups";
import { runInWorkers } from "./run";
import { RehearsalSetup } from "./setup";

const WINDOW_ID = `${SYSTEM}-rehearsal`;

/** Long enough for the writes of one action to arrive together. */
const SETTLING_PAUSE = 200;

/** Often enough to be seen to settle, and seldom enough to be read. */
const ESTIMATE_EVERY_MS = 250;

const REHEARSAL = template<RehearsalContext>("rehearsal/rehearsal");

class SenretsuRehearsal extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.Rehearsal.title" },
    position: { width: 540, top: 40 },
    actions: actions<SenretsuRehearsal>({
      run() {
        return this.run();
      },
      cancel() {
        this.running?.abort();
      },
      async add() {
        if (this.setup.addPickedMonster()) await this.run();
      },
    }),
  };

  private running: AbortController | null = null;
  private shown: RehearsalRun | null = null;
  private previous: RehearsalRun | null = null;
  /** What the run under way has found so far. */
  private estimate: RehearsalRun | null = null;
  private estimatedAt = -Infinity;
  private message = "";
  /** The fight that the latest run was given, as JSON. */
  private played = "";
  private isStale = false;
  private pause?: ReturnType<typeof setTimeout>;

  constructor(private readonly setup: RehearsalSetup) {
    super({});
  }

  /** Brings the lists up to date, and marks a result that the documents have left behind. */
  private async refresh(): Promise<void> {
    const before = JSON.stringify(this.context);
    await this.setup.readMonsters();
    const fight = await this.setup.readFight();
    if (!isOpen(this) || this.running) return;
    this.isStale = this.shown !== null && JSON.stringify(fight) !== this.played;
    if (JSON.stringify(this.context) !== before) await this.render();
  }

  /** A run under way looks for itself when it ends. */
  followChange(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      if (isOpen(this) && !this.running) inBackground(this.refresh());
    }, SETTLING_PAUSE);
  }

  /** Only the figures are drawn again, so that typing, a press and an open list are left alone. */
  private async drawEstimate(): Promise<void> {
    const { running } = this;
    const fresh = Object.assign(document.createElement("div"), { innerHTML: await this.draw() });
    if (!isOpen(this) || this.running !== running) return;
    const [figures, freshFigures] = [this.element, fresh].map((root) => root.querySelector(".sr-estimate"));
    if (!figures || !freshFigures) return;
    patchChildren(figures, freshFigures);
    figures.className = freshFigures.className;
    this.sayStatus(this.element);
  }

  private showProgress(estimate: RehearsalRun): void {
    const isDue = !this.estimate || performance.now() - this.estimatedAt >= ESTIMATE_EVERY_MS;
    this.estimate = estimate;
    this.message = t("Rehearsal.refining");
    const bar = isOpen(this) ? this.element.querySelector("progress") : null;
    if (bar) bar.value = estimate.tally.fights;
    if (!isDue) return;
    this.estimatedAt = performance.now();
    inBackground(this.drawEstimate());
  }

  private async play(signal: AbortSignal): Promise<RehearsalRun | string> {
    const listed = this.setup.roster.length;
    const input = await this.setup.workerInput();
    if (typeof input === "string") return input;
    if (signal.aborted) return t("Rehearsal.cancelled");
    this.played = JSON.stringify(input.fight);
    // A monster that has just been added is listed beside the estimates that count it.
    if (this.setup.roster.length !== listed) inBackground(this.render());
    const { fighters } = input.fight;
    const tally = await runInWorkers(input, signal, (sofar) =>
      this.showProgress({ fighters, tally: sofar, isProvisional: true }),
    );
    return tally ? { fighters, tally } : t("Rehearsal.cancelled");
  }

  /** A new run takes the place of one under way, whose result is dropped. */
  async run(): Promise<void> {
    this.running?.abort();
    const own = new AbortController();
    this.running = own;
    this.estimate = null;
    this.isStale = false;
    this.message = this.shown ? t("Rehearsal.rerunning") : t("Rehearsal.running");
    await this.render();
    const outcome = await this.play(own.signal).catch((error: unknown) => {
      console.error(error);
      return t("Rehearsal.failed");
    });
    if (this.running !== own) return;
    this.running = null;
    this.estimate = null;
    this.previous = this.shown ?? this.previous;
    this.shown = typeof outcome === "string" ? null : outcome;
    this.message = typeof outcome === "string" ? outcome : runSummary(t, outcome.tally);
    await this.render();
    this.followChange();
  }

  private get status(): string {
    return this.isStale ? t("Rehearsal.stale") : this.message;
  }

  private get context(): RehearsalContext {
    const { estimate, status: message, isStale: stale } = this;
    const [shown, previous] = estimate ? [estimate, this.shown ?? this.previous] : [this.shown, this.previous];
    return rehearsalContext(this.setup, { running: this.running !== null, message, stale, shown, previous });
  }

  protected override draw(): Promise<string> {
    return REHEARSAL.render(this.context);
  }

  /** The status line stays in place, since a screen reader announces only changes to one that it already knows. */
  private sayStatus(root: HTMLElement): void {
    const line = root.querySelector("[role=status]");
    if (line && line.textContent !== this.status) line.textContent = this.status;
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    const restoreView = keepView(content);
    const status = content.querySelector("[role=status]");
    const fresh = document.createElement("div");
    fresh.innerHTML = html;
    const parts = fresh.querySelectorAll("[data-redrawn]");
    if (status && parts.length > 0) {
      this.sayStatus(content);
      content.querySelectorAll("[data-redrawn]").forEach((old, i) => old.replaceWith(parts.item(i)));
    } else content.replaceChildren(...fresh.children);
    restoreView();
  }

  private onInput({ name, value, checked }: HTMLInputElement): void {
    if (name === "seed") this.setup.seed = value;
    if (name === "monster") this.setup.pickedMonster = value;
    if (name === "fighter") {
      this.setup.ticks.set(value, checked);
      inBackground(this.run());
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const root = this.element;
    supportKeyboard(root);
    ignoreImeEnter(root);
    root.addEventListener("input", ({ target }) => this.onInput(target as HTMLInputElement));
    root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && closest(event, "[name=seed]")) inBackground(this.run());
    });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.running?.abort();
    this.running = null;
  }
}

function followChange(): void {
  const open = foundry.applications.instances.get(WINDOW_ID);
  if (open instanceof SenretsuRehearsal) open.followChange();
}

// Any of these can change a fighter or the rules. The hooks are set once, when this file is first loaded.
for (const name of ["Actor", "Item", "ActiveEffect", "Token", "Combatant", "Combat", "Setting"])
  for (const verb of ["create", "update", "delete"]) Hooks.on((verb + name) as "updateActor", followChange);

/** It plays nothing until it is told to run. If there is nothing to rehearse, the user is told why instead. */
export async function openRehearsalWindow(
  of: Combat.Implementation | Item.Implementation,
): Promise<SenretsuRehearsal | undefined> {
  const readMatchup: ReadMatchup = of instanceof Item ? () => savedMatchup(of.uuid) : () => presentMatchup(of.uuid);
  const matchup = await readMatchup();
  if (typeof matchup === "string") {
    notify("warn", matchup);
    return undefined;
  }
  const setup = new RehearsalSetup(matchup, readMatchup);
  await setup.readMonsters();
  await foundry.applications.instances.get(WINDOW_ID)?.close();
  return new SenretsuRehearsal(setup).render({ force: true });
}
