import "../../styles/rehearsal.css";
import { type Fighter, MAX_FIGHTERS, SIDES } from "../../rules/common/fight";
import { FIGHTS, IDLE_ROUNDS, MAX_ROUNDS, type Tally } from "../../rules/rehearsal/tally";
import { field, readField } from "../../view/forms";
import { resultView, type Run, runSummary } from "../../view/rehearsal";
import { availableActors } from "../apps/add-fighters";
import { closest, ignoreImeEnter, keepView, onClicks, supportKeyboard } from "../apps/dom";
import { SenretsuWindow } from "../apps/window";
import { gameOfType, isCharacterType } from "../models/base";
import { inBackground, notify, renderTemplate, SYSTEM, t } from "../system";
import { type Order, runInWorker } from "./run";
import { foeOf, presentScene, savedScene, type Scene, type Source } from "./scenes";

const WINDOW_ID = `${SYSTEM}-rehearsal`;

interface Setup {
  name: string;
  source: Source;
  scene: Scene;
  monsters: Actor.Implementation[];
}

class SenretsuRehearsal extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.Rehearsal.title" },
    position: { width: 540, top: 40 },
  };

  private readonly typed = { seed: "1", monster: "" };
  private readonly added: Fighter[] = [];
  /** The GM's ticks, by fighter. */
  private readonly ticks = new Map<string, boolean>();
  private running: AbortController | null = null;
  private shown: Run | null = null;
  private previous: Run | null = null;
  private message = "";

  constructor(private readonly setup: Setup) {
    super({});
  }

  private get roster(): Fighter[] {
    const { fight, reserves } = this.setup.scene;
    return [...fight.fighters, ...reserves, ...this.added];
  }

  private takesPart(fighter: Fighter): boolean {
    return this.ticks.get(fighter.id) ?? !this.setup.scene.reserves.includes(fighter);
  }

  /** What to play, or why nothing can be. */
  private async order(): Promise<Order | string> {
    const seed = readField(t, field(t, "seed", 1, { label: t("Rehearsal.seed"), min: 0 }), this.typed.seed);
    if ("error" in seed) return seed.error;
    const scene = await this.setup.source();
    if (typeof scene === "string") return scene;
    this.setup.scene = scene;
    const fighters = this.roster.filter((each) => this.takesPart(each));
    if (fighters.length > MAX_FIGHTERS) return t("Join.tooMany", { max: MAX_FIGHTERS });
    const empty = SIDES.find((side) => !fighters.some(({ post }) => post.side === side));
    return empty ? t(`Rehearsal.nobody.${empty}`) : { fight: { ...scene.fight, fighters }, seed: Number(seed.value) };
  }

  private showProgress({ fights }: Tally): void {
    const bar = this.rendered ? this.element.querySelector("progress") : null;
    if (bar) bar.value = fights;
  }

  private async play(signal: AbortSignal): Promise<Run | string> {
    const order = await this.order();
    if (typeof order === "string") return order;
    const tally = signal.aborted ? null : await runInWorker(order, signal, (sofar) => this.showProgress(sofar));
    return tally ? { fighters: order.fight.fighters, tally } : t("Rehearsal.cancelled");
  }

  /** A new run takes the place of one under way, whose result is dropped. */
  async run(): Promise<void> {
    this.running?.abort();
    const own = (this.running = new AbortController());
    this.message = this.shown ? t("Rehearsal.rerunning") : t("Rehearsal.running");
    await this.render();
    const outcome = await this.play(own.signal).catch((error: unknown) => {
      console.error(error);
      return t("Rehearsal.failed");
    });
    if (this.running !== own) return;
    this.running = null;
    this.previous = this.shown ?? this.previous;
    this.shown = typeof outcome === "string" ? null : outcome;
    this.message = typeof outcome === "string" ? outcome : runSummary(t, outcome.tally);
    await this.render();
  }

  private async addMonster(): Promise<void> {
    const { monsters, scene } = this.setup;
    const actor = monsters.find(({ uuid }) => uuid === this.typed.monster) ?? monsters[0];
    if (!actor) return;
    const taken = new Set(this.roster.map(({ name }) => name));
    this.added.push(foeOf(scene.fight.game, actor, { id: `added/${this.added.length}`, taken }));
    await this.run();
  }

  protected override draw(): Promise<string> {
    const { name, scene, monsters } = this.setup;
    const noteOn = (fighter: Fighter): string | false =>
      scene.reserves.includes(fighter) ? t("Tracker.reserves") : this.added.includes(fighter) && t("Rehearsal.added");
    return renderTemplate("rehearsal", {
      name,
      game: scene.fight.game,
      seed: this.typed.seed,
      running: this.running !== null,
      fights: FIGHTS,
      message: this.message,
      length: t(`Rehearsal.length.${scene.fight.game}`),
      stalemate: t("Rehearsal.stalemate", { idle: IDLE_ROUNDS, most: MAX_ROUNDS }),
      result: this.shown && resultView(t, this.shown, this.previous),
      roster: this.roster
        .filter((each) => each.post.side === "foes" || scene.reserves.includes(each))
        .map((each) => ({ id: each.id, name: each.name, ticked: this.takesPart(each), note: noteOn(each) })),
      monsters: monsters.map(({ uuid, name: label }) => ({ uuid, label, selected: uuid === this.typed.monster })),
    });
  }

  /** The status line stays in place, since a screen reader announces only changes to one that it already knows. */
  protected override _replaceHTML(html: string, content: HTMLElement): void {
    const restoreView = keepView(content);
    const status = content.querySelector("[role=status]");
    const fresh = document.createElement("div");
    fresh.innerHTML = html;
    const parts = fresh.querySelectorAll("[data-redrawn]");
    if (status && parts.length > 0) {
      status.textContent = this.message;
      content.querySelectorAll("[data-redrawn]").forEach((old, i) => old.replaceWith(parts.item(i)));
    } else content.replaceChildren(...fresh.children);
    restoreView();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const root = this.element;
    onClicks(root, { run: () => this.run(), cancel: () => this.running?.abort(), add: () => this.addMonster() });
    supportKeyboard(root);
    ignoreImeEnter(root);
    root.addEventListener("input", ({ target }) => {
      const { name, value, checked } = target as HTMLInputElement;
      if (name === "seed" || name === "monster") this.typed[name] = value;
      if (name !== "fighter") return;
      this.ticks.set(value, checked);
      inBackground(this.run());
    });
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

/** It plays nothing until it is told to run. If there is nothing to rehearse, the user is told why instead. */
export async function openRehearsalWindow(
  of: Combat.Implementation | Item.Implementation,
): Promise<SenretsuRehearsal | undefined> {
  const source: Source = of instanceof Item ? () => savedScene(of) : () => presentScene(of.uuid);
  const scene = await source();
  if (typeof scene === "string") return void notify("warn", scene);
  const monsters = (await availableActors()).filter(
    ({ type }) => gameOfType(type) === scene.fight.game && !isCharacterType(type),
  );
  await foundry.applications.instances.get(WINDOW_ID)?.close();
  const name = of instanceof Item ? of.name : t("Rehearsal.present");
  return new SenretsuRehearsal({ name, source, scene, monsters }).render({ force: true });
}
