// The GM's window for rewards and a rest. It starts with what the fallen have left.
import "../../../styles/loot/loot.css";
import type { Reply } from "../../../referee/requests";
import type { GameId } from "../../../rules/common/games";
import { type Goods, MAX_LOOT } from "../../../rules/common/goods-schema";
import { readNumber } from "../../../text/numbers";
import { joinList } from "../../../text/translate";
import { field, fieldView, type FieldView, readField } from "../../../view/forms";
import { type Drop, type Fallen, spoilsOf } from "../../../view/loot/spoils";
import {
  type MainField,
  mainFields,
  rowFields,
  sharesText,
  type WrapUpDraft,
  wrapUpIn,
} from "../../../view/loot/wrap-up";
import { type CoreKey, inBackground, notify, SYSTEM, t } from "../../core/system";
import { SUBTYPES } from "../../models/games";
import { today } from "../../net/requests";
import { loadBag } from "../../store/bags";
import { unclaimedFallen } from "../../store/fallen";
import { goodsOf } from "../../store/goods";
import { actions } from "../shared/actions";
import { closest, droppedDocument, ignoreImeEnter, supportKeyboard, valueOfInput } from "../shared/dom";
import { template } from "../shared/templates";
import { SenretsuWindow } from "../shared/window";
import { choicesOn, goodsFor, itemOn, plainBelonging, type Shelf, shelvesOf } from "./catalogue";
import { trade } from "./trades";

interface WrapUpContext {
  game: GameId;
  names: string;
  fallen: FieldView | null;
  fields: Record<MainField, FieldView>;
  shares: string;
  rows: { key: number; name: string; img: string; quantity: FieldView; to: FieldView }[];
  addItem: FieldView;
  errors: string[];
}

const WRAP_UP = template<WrapUpContext>("loot/wrap-up");

const WINDOW_ID = `${SYSTEM}-wrap-up`;

interface Offered {
  fallen: Fallen[];
  drops: { goods: Goods; quantity: number }[];
  shelves: Shelf[];
}

const sameName = (one: string, other: string): boolean => one.normalize("NFKC") === other.normalize("NFKC");

/** A name that is typed means the belonging that the party has of that name, if any, so that the two stack. */
function belongingNamed(game: GameId, actors: readonly Actor.Implementation[], name: string): Goods {
  const isIt = (each: { type: string; name: string } | null): boolean =>
    each?.type === SUBTYPES[game].belonging && sameName(each.name, name);
  const carried = actors.flatMap(({ items }) => items.contents).find(isIt);
  return carried
    ? goodsOf(carried)
    : (Object.values(loadBag(game).goods ?? {}).find(isIt) ?? plainBelonging(game, name));
}

class SenretsuWrapUp extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.Party.wrapUp" satisfies CoreKey },
    position: { width: 520, top: 30 },
    actions: actions<SenretsuWrapUp>({
      ok() {
        return this.handOut();
      },
      addNamed() {
        this.addNamed();
        return this.render();
      },
      removeRow({ key }) {
        this.draft.rows = this.draft.rows.filter((row) => String(row.key) !== key);
        return this.render();
      },
    }),
  };

  readonly draft: WrapUpDraft;
  private rowsMade = 0;
  private takesSpoils = false;
  private errors: string[] = [];
  private isSending = false;

  constructor(
    game: GameId,
    private readonly actors: readonly Actor.Implementation[],
    private readonly offered: Offered,
    private readonly settle: (reply: Reply | null) => void,
  ) {
    super();
    const party = actors.map(({ uuid, name }) => ({ value: uuid, label: name }));
    this.draft = { game, party, rows: [], typed: { date: today() } };
    this.takeSpoils(true);
  }

  private addRow(goods: Goods, quantity = 1, isDrop = false): void {
    const { rows, typed } = this.draft;
    if (rows.length >= MAX_LOOT) return notify("warn", t("WrapUp.tooMany", { max: MAX_LOOT }));
    const key = this.rowsMade++;
    rows.push({ key, goods, isDrop });
    typed[`quantity${key}`] = String(quantity);
  }

  /** Without them, as for a rest on the way, the spoils are offered again next time. */
  private takeSpoils(takes: boolean): void {
    const { draft, offered } = this;
    const spoils = spoilsOf(offered.fallen);
    this.takesSpoils = takes;
    // What the GM has added to them stays.
    for (const name of ["xp", "money"] as const) {
      const typed = readNumber(String(draft.typed[name] ?? "")) ?? 0;
      draft.typed[name] = String(takes ? typed + spoils[name] : Math.max(0, typed - spoils[name]));
    }
    draft.rows = draft.rows.filter(({ isDrop }) => !isDrop);
    for (const { goods, quantity } of takes ? offered.drops : []) this.addRow(goods, quantity, true);
  }

  /** A name that is too long stays in its field, where reading the form reports it. */
  addNamed(): void {
    const { draft } = this;
    const { loot } = mainFields(t, draft);
    const reading = readField(t, loot, String(loot.value));
    if ("error" in reading) this.errors = [reading.error];
    if ("error" in reading || !reading.value) return;
    this.addRow(belongingNamed(draft.game, this.actors, String(reading.value)));
    draft.typed.loot = "";
  }

  private async addItem(item: unknown): Promise<void> {
    const goods = item instanceof Item && goodsFor(this.draft.game, item);
    if (goods) this.addRow(goods);
    await this.render();
  }

  async handOut(): Promise<void> {
    if (this.isSending) return;
    this.addNamed();
    const action = wrapUpIn(t, this.draft);
    this.errors = "errors" in action ? action.errors : [];
    if ("errors" in action) return void (await this.render());
    const claims = this.takesSpoils ? this.offered.fallen.map(({ id }) => id) : [];
    this.isSending = true;
    const reply = await trade(this.draft.game, { ...action, claims }).finally(() => (this.isSending = false));
    // What the referee refuses stays as it was typed.
    if (!reply.ok) return void (await this.render());
    this.settle(reply);
    await this.close();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.settle(null);
  }

  protected override draw(): Promise<string> {
    const { draft, offered, errors } = this;
    const hint = joinList(
      t,
      offered.fallen.map(({ name }) => name),
    );
    const fallen = field(t, "takesSpoils", this.takesSpoils, { label: t("WrapUp.takesSpoils"), hint });
    const fields = Object.entries(mainFields(t, draft)).map(([name, each]) => [name, fieldView(each)]);
    const rows = draft.rows.map((row) => {
      const { quantity, to } = rowFields(t, draft, row);
      return {
        key: row.key,
        name: row.goods.name,
        img: row.goods.img,
        quantity: fieldView(quantity),
        to: fieldView(to),
      };
    });
    const choices = [{ value: "", label: t("WrapUp.choose") }, ...choicesOn(offered.shelves)];
    return WRAP_UP.render({
      game: draft.game,
      names: joinList(
        t,
        draft.party.map(({ label }) => label),
      ),
      fallen: hint ? fieldView(fallen) : null,
      fields: Object.fromEntries(fields) as WrapUpContext["fields"],
      shares: sharesText(t, draft),
      rows,
      addItem: fieldView(field(t, "addItem", "", { choices, label: t("WrapUp.addItem") })),
      errors,
    });
  }

  /** Typing draws nothing, since a redraw would break off a Japanese word. */
  private noteInput(event: Event): void {
    const input = closest(event, "[data-field]");
    if (!input) return;
    this.draft.typed[input.dataset.field ?? ""] = valueOfInput(input);
    const line = this.element.querySelector(".sr-shares");
    if (line) line.textContent = sharesText(t, this.draft);
  }

  private async onChange(event: Event): Promise<void> {
    const input = closest(event, "[data-field]");
    const value = input && valueOfInput(input);
    if (input?.dataset.field === "addItem") await this.addItem(itemOn(this.offered.shelves, value));
    if (input?.dataset.field !== "takesSpoils") return;
    this.takeSpoils(value === true);
    await this.render();
  }

  private async onEnter(event: KeyboardEvent): Promise<void> {
    if (event.key !== "Enter" || !closest(event, "[data-field=loot]")) return;
    this.addNamed();
    await this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    ignoreImeEnter(element);
    supportKeyboard(element);
    element.addEventListener("input", (event) => this.noteInput(event));
    element.addEventListener("change", (event) => inBackground(this.onChange(event)));
    element.addEventListener("keydown", (event) => inBackground(this.onEnter(event)));
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) =>
      inBackground(droppedDocument(event).then((item) => this.addItem(item))),
    );
  }
}

/** A drop whose item is gone is still handed out, by its name. */
async function goodsOfDrop(
  game: GameId,
  actors: readonly Actor.Implementation[],
  { uuid, name }: Drop,
): Promise<Goods> {
  const item: unknown = uuid ? await fromUuid(uuid).catch(() => null) : null;
  return (item instanceof Item && goodsFor(game, item)) || belongingNamed(game, actors, name.trim() || t("Form.loot"));
}

/** Null if it is closed unused. It takes the place of one that is open, which can be for other characters. */
export async function openWrapUp(game: GameId, actors: readonly Actor.Implementation[]): Promise<Reply | null> {
  const fallen = unclaimedFallen(game);
  const resolved = spoilsOf(fallen).drops.map(async (drop) => ({
    goods: await goodsOfDrop(game, actors, drop),
    quantity: drop.quantity,
  }));
  const offered = { fallen, drops: await Promise.all(resolved), shelves: await shelvesOf(game) };
  await foundry.applications.instances.get(WINDOW_ID)?.close();
  return new Promise((settle) =>
    inBackground(new SenretsuWrapUp(game, actors, offered, settle).render({ force: true })),
  );
}
