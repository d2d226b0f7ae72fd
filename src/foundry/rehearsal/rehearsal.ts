import "../../styles/rehearsal.css";
import { type Fight, type Fighter, type GameId, MAX_FIGHTERS, SIDES } from "../../rules/common/fight";
import { FIGHTS, IDLE_ROUNDS, MAX_ROUNDS, type Tally } from "../../rules/rehearsal/tally";
import { field, readField } from "../../view/forms";
import { resultView, type Run, runSummary } from "../../view/rehearsal";
import { availableActors } from "../apps/add-fighters";
import { closest, ignoreImeEnter, keepView, onClicks, supportKeyboard } from "../apps/dom";
import { isOpen } from "../apps/open";
import { SenretsuWindow } from "../apps/window";
import { gameOfType, isCharacterType } from "../models/base";
import { inBackground, notify, renderTemplate, SYSTEM, t } from "../system";
import { type Order, runInWorker } from "./run";
import { presentScene, savedScene, type Scene, type Source, withAdded } from "./scenes";

const WINDOW_ID = `${SYSTEM}-rehearsal`;

/** Long enough for the writes of one action to arrive together. */
const SETTLING_PAUSE = 200;

interface Setup {
  source: Source;
  scene: Scene;
  monsters: Actor.Implementation[];
}

const monstersOf = async (game: GameId): Promise<Actor.Implementation[]> =>
  (await availableActors()).filter(({ type }) => gameOfType(type) === game && !isCharacterType(type));

class SenretsuRehearsal extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.Rehearsal.title" },
    position: { width: 540, top: 40 },
  };

  private readonly typed = { seed: "1", monster: "" };
  /** The uuids of the monsters that the GM has added. */
  private readonly added: string[] = [];
  /** The GM's ticks, by fighter. */
  private readonly ticks = new Map<string, boolean>();
  private running: AbortController | null = null;
  private shown: Run | null = null;
  private previous: Run | null = null;
  private message = "";
  /** The fight that the latest run was given, as JSON. */
  private played = "";
  private isStale = false;
  private pause?: ReturnType<typeof setTimeout>;

  constructor(private readonly setup: Setup) {
    super({});
  }

  private get roster(): Fighter[] {
    const { fight, reserves, added } = this.setup.scene;
    return [...fight.fighters, ...reserves, ...added];
  }

  private takesPart(fighter: Fighter): boolean {
    return this.ticks.get(fighter.id) ?? !this.setup.scene.reserves.includes(fighter);
  }

  /** The fight as the documents have it now, or why there is none. */
  private async read(): Promise<Fight | string> {
    const scene = await this.setup.source();
    if (typeof scene === "string") return scene;
    this.setup.scene = await withAdded(scene, this.added);
    return { ...scene.fight, fighters: this.roster.filter((each) => this.takesPart(each)) };
  }

  /** What to play, or why nothing can be. */
  private async order(): Promise<Order | string> {
    const seed = readField(t, field(t, "seed", 1, { label: t("Rehearsal.seed"), min: 0 }), this.typed.seed);
    if ("error" in seed) return seed.error;
    const fight = await this.read();
    if (typeof fight === "string") return fight;
    if (fight.fighters.length > MAX_FIGHTERS) return t("Join.tooMany", { max: MAX_FIGHTERS });
    const empty = SIDES.find((side) => !fight.fighters.some(({ post }) => post.side === side));
    return empty ? t(`Rehearsal.nobody.${empty}`) : { fight, seed: Number(seed.value) };
  }

  /** Brings the lists up to date, and marks a result that the documents have left behind. */
  private async refresh(): Promise<void> {
    const before = JSON.stringify(this.context);
    this.setup.monsters = await monstersOf(this.setup.scene.fight.game);
    const fight = await this.read();
    if (!isOpen(this) || this.running) return;
    this.isStale = this.shown !== null && JSON.stringify(fight) !== this.played;
    if (JSON.stringify(this.context) !== before) await this.render();
  }

  /** A run under way looks for itself when it ends. */
  followChange(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => isOpen(this) && !this.running && inBackground(this.refresh()), SETTLING_PAUSE);
  }

  private showProgress({ fights }: Tally): void {
    const bar = isOpen(this) ? this.element.querySelector("progress") : null;
    if (bar) bar.value = fights;
  }

  private async play(signal: AbortSignal): Promise<Run | string> {
    const order = await this.order();
    if (typeof order === "string") return order;
    if (signal.aborted) return t("Rehearsal.cancelled");
    this.played = JSON.stringify(order.fight);
    const tally = await runInWorker(order, signal, (sofar) => this.showProgress(sofar));
    return tally ? { fighters: order.fight.fighters, tally } : t("Rehearsal.cancelled");
  }

  /** A new run takes the place of one under way, whose result is dropped. */
  async run(): Promise<void> {
    this.running?.abort();
    const own = (this.running = new AbortController());
    this.isStale = false;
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
    this.followChange();
  }

  private async addMonster(): Promise<void> {
    const { monsters } = this.setup;
    const actor = monsters.find(({ uuid }) => uuid === this.typed.monster) ?? monsters[0];
    if (!actor) return;
    this.added.push(actor.uuid);
    await this.run();
  }

  private get status(): string {
    return this.isStale ? t("Rehearsal.stale") : this.message;
  }

  private get context(): object {
    const { scene, monsters } = this.setup;
    const noteOn = (fighter: Fighter): string | false =>
      scene.reserves.includes(fighter) ? t("Tracker.reserves") : scene.added.includes(fighter) && t("Rehearsal.added");
    return {
      name: scene.name,
      game: scene.fight.game,
      seed: this.typed.seed,
      running: this.running !== null,
      fights: FIGHTS,
      message: this.status,
      stale: this.isStale,
      length: t(`Rehearsal.length.${scene.fight.game}`),
      stalemate: t("Rehearsal.stalemate", { idle: IDLE_ROUNDS, most: MAX_ROUNDS }),
      result: this.shown && resultView(t, this.shown, this.previous),
      roster: this.roster
        .filter((each) => each.post.side === "foes" || scene.reserves.includes(each))
        .map((each) => ({ id: each.id, name: each.name, ticked: this.takesPart(each), note: noteOn(each) })),
      monsters: monsters.map(({ uuid, name: label }) => ({ uuid, label, selected: uuid === this.typed.monster })),
    };
  }

  protected override draw(): Promise<string> {
    return renderTemplate("rehearsal", this.context);
  }

  /** The status line stays in place, since a screen reader announces only changes to one that it already knows. */
  protected override _replaceHTML(html: string, content: HTMLElement): void {
    const restoreView = keepView(content);
    const status = content.querySelector("[role=status]");
    const fresh = document.createElement("div");
    fresh.innerHTML = html;
    const parts = fresh.querySelectorAll("[data-redrawn]");
    if (status && parts.length > 0) {
      status.textContent = this.status;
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

function followChange(): void {
  const open = foundry.applications.instances.get(WINDOW_ID);
  if (open instanceof SenretsuRehearsal) open.followChange();
}

for (const name of ["Actor", "Item", "ActiveEffect", "Token", "Combatant", "Combat", "Setting"])
  for (const verb of ["create", "update", "delete"]) Hooks.on((verb + name) as "updateActor", followChange);

/** It plays nothing until it is told to run. If there is nothing to rehearse, the user is told why instead. */
export async function openRehearsalWindow(
  of: Combat.Implementation | Item.Implementation,
): Promise<SenretsuRehearsal | undefined> {
  const source: Source = of instanceof Item ? () => savedScene(of.uuid) : () => presentScene(of.uuid);
  const scene = await source();
  if (typeof scene === "string") return void notify("warn", scene);
  const monsters = await monstersOf(scene.fight.game);
  await foundry.applications.instances.get(WINDOW_ID)?.close();
  return new SenretsuRehearsal({ source, scene, monsters }).render({ force: true });
}
