import { type Data, define } from "../../shared/objects";
import { CONFIG } from "../core/config";
import { Hooks } from "../core/hooks";
import { playSound } from "../core/sounds";
import type { Actor } from "./actor";
import type { EmbeddedCollection } from "./collection";
import type { Combatant } from "./combatant";
import { classOf, type DescendantEvent, Document } from "./document";
import { documentUI } from "./operations";
import { combats, currentUser, view } from "./registry";
import type { Scene } from "./scene";
import { common, EmbeddedCollectionField, flag, ForeignDocumentField, integer, type Schema, typed } from "./schema";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends Document {
  static override documentName = "Combat";
  declare round: number;
  declare turn: number | null;
  declare active: boolean;
  declare scene: Scene | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState | undefined;

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combat"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: integer(),
      turn: integer(null),
      sort: integer(),
    };
  }
  override _configure(options: Data): void {
    super._configure(options);
    define(this, "turns", []);
    define(this, "current", { round: this._source.round, turn: this._source.turn, combatantId: null, tokenId: null });
    define(this, "previous", undefined);
  }
  /** The order is sorted once, and again only when combatants are written: a change to an actor or to `system` does not re-sort. */
  override prepareDerivedData(): void {
    if (this.combatants.size && !this.turns.length) this.setupTurns();
  }

  get started(): boolean {
    return this.round > 0;
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }
  get isView(): boolean {
    return view.combat === this;
  }
  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }
  override get visible(): boolean {
    return true;
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current = this._getCurrentState();
    return this.turns;
  }
  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }
  _getCurrentState(): TurnState {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
  }
  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }
  getCombatantsByToken(token: Document | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }
  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    return (
      rounds * CONFIG.time.roundTime +
      (rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0)) * CONFIG.time.turnTime
    );
  }

  async activate(options: Data = {}): Promise<unknown> {
    const others = combats
      .filter((combat) => combat.active && combat !== this)
      .map(({ id }) => ({ _id: id, active: false }));
    return classOf(this).updateDocuments([...others, { _id: this.id, active: true }], options);
  }
  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }
  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? move(this, "combatTurn", this.round, turn, 1) : this.nextRound();
  }
  async previousTurn(): Promise<this> {
    return this.turn ? move(this, "combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }
  async nextRound(): Promise<this> {
    return move(this, "combatRound", this.round + 1, this.turns.length ? 0 : null, 1);
  }
  async previousRound(): Promise<this> {
    return this.started
      ? move(
          this,
          "combatRound",
          this.round - 1,
          this.round > 1 && this.turns.length ? this.turns.length - 1 : null,
          -1,
        )
      : this;
  }
  async endCombat(): Promise<this> {
    if (await documentUI.confirmEndCombat()) await this.delete();
    return this;
  }
  async resetAll(): Promise<this> {
    await this.update(
      { combatants: this.combatants.map(({ id }) => ({ _id: id, initiative: null })) },
      { turnEvents: false },
    );
    return this;
  }
  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }
  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id)))
      updates.push({ _id: combatant.id, initiative: (await combatant.getInitiativeRoll(formula).evaluate()).total });
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
  rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      unrolled(this).map(({ id }) => id),
      options,
    );
  }
  rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      unrolled(this)
        .filter(({ isNPC }) => isNPC)
        .map(({ id }) => id),
      options,
    );
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    settle(this, "combatants" in changed, options);
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) view.markedToken = null;
  }
  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    settle(this, true, event[4]);
    super._onCreateDescendantDocuments(...event);
  }
  override _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    settle(this, true, event[4]);
    super._onUpdateDescendantDocuments(...event);
  }
  override _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    settle(this, true, event[4]);
    super._onDeleteDescendantDocuments(...event);
  }

  _updateTurnMarkers(): void {
    if (this.isView) view.markedToken = (this.started && this.combatant?.token) || null;
  }
  _playCombatSound(announcement: string): void {
    playSound(announcement);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}

const unrolled = (combat: Combat): Combatant[] =>
  combat.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);

async function move<Self extends Combat>(
  combat: Self,
  hook: string,
  round: number,
  turn: number | null,
  direction: number,
): Promise<Self> {
  const changes = { round, turn };
  const options = { direction, worldTime: { delta: combat.getTimeDelta(combat.round, combat.turn, round, turn) } };
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  return combat;
}

function playTurnSound(combat: Combat, from: TurnState): void {
  const isMine = (combatant?: Combatant): boolean => !currentUser().isGM && Boolean(combatant?.isOwner);
  if (from.round === 0) combat._playCombatSound("startEncounter");
  else if (isMine(combat.combatant)) combat._playCombatSound("yourTurn");
  else if (isMine(combat.nextCombatant)) combat._playCombatSound("nextUp");
}

/** Whether the turn changed is decided here and now, from the order that core then has. */
function settle(combat: Combat, resort: boolean, options: Data): void {
  const from = combat.current;
  if (resort) combat.setupTurns();
  const to = (combat.current = combat._getCurrentState());
  if (from.round === to.round && from.combatantId === to.combatantId) return;
  combat.previous = from;
  combat._updateTurnMarkers();
  if (options.turnEvents === false || !combat.started) return;
  if (combat.active) playTurnSound(combat, from);
  if (currentUser().isActiveGM) void fireTurnEvents(combat, from, to);
  Hooks.callAll("combatTurnChange", combat, from, to);
}

/** Every turn passed over fires too, marked as skipped. Going back fires nothing. */
async function fireTurnEvents(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  let { round } = from;
  let turn = from.turn ?? -1;
  const isAhead = (): boolean => round < to.round || (round === to.round && turn < (to.turn ?? 0));
  for (let first = true; isAhead(); first = false) {
    const ending = round > 0 ? combat.turns[turn] : undefined;
    if (ending) await combat._onEndTurn(ending, { round, turn, skipped: !first });
    turn += 1;
    if (round === 0 || turn >= combat.turns.length) {
      if (round > 0) await combat._onEndRound({ round, skipped: round !== from.round });
      [round, turn] = [round + 1, 0];
      await combat._onStartRound({ round, skipped: round !== to.round });
    }
    const starting = combat.turns[turn];
    if (starting) await combat._onStartTurn(starting, { round, turn, skipped: isAhead() });
  }
}
