// The window in which a GM picks fighters, several kinds at a time, from a list with search and numbers.
import "../../../styles/roster/picker.css";
import { type Side, SIDES } from "../../../rules/common/fight";
import { readNumber } from "../../../text/numbers";
import { joinList } from "../../../text/translate";
import { choicesOf, field, fieldView, type FieldView } from "../../../view/forms";
import {
  type Candidate,
  type CandidateGroup,
  candidateGroups,
  type Picking,
  readPicking,
  type Typed,
} from "../../../view/picker";
import { inBackground, SYSTEM, t } from "../../core/system";
import { actions, everyClick } from "../shared/actions";
import { closest, ignoreImeEnter, supportKeyboard, valueOfInput } from "../shared/dom";
import { showMatches } from "../shared/search";
import { template } from "../shared/templates";
import { SenretsuWindow } from "../shared/window";
import { actorsPicked, type PickedActor } from "./candidates";

const ENTRANCES = ["open", "hidden", "reserve"] as const;

/** With no `side`, each joins the one that it usually does. */
export interface Entrance {
  side?: Side;
  hidden: boolean;
  reserve: boolean;
}

export interface PickerOptions {
  title: string;
  intro?: string;
  candidates: Candidate[];
  /** Whether it asks for a side, and how they enter. */
  asksEntrance: boolean;
  /** How many fighters there are already. */
  present(): number;
  add(picked: PickedActor[], entrance: Entrance): Promise<unknown>;
}

interface PickerContext {
  intro?: string;
  groups: CandidateGroup[];
  fields: FieldView[];
}

const PICKER = template<PickerContext>("roster/picker");

const WINDOW_ID = `${SYSTEM}-picker`;

function entranceFields(): FieldView[] {
  const sides = [{ value: "", label: t("Picker.usualSide") }, ...choicesOf(t, "Side", SIDES)];
  const entrances = choicesOf(t, "Picker.entrances", ENTRANCES);
  return [
    field(t, "side", "", { choices: sides }),
    field(t, "entrance", "open", { label: t("Picker.entrance"), choices: entrances }),
  ].map(fieldView);
}

/** It is drawn once and then changed in place, since a redraw would break off the typing of a Japanese word. */
class SenretsuPicker extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    position: { width: 460, top: 50 },
    actions: {
      ...actions<SenretsuPicker>({
        ok() {
          return this.addPicked();
        },
      }),
      step: everyClick<SenretsuPicker>(function ({ by }, button) {
        this.step(button, Number(by));
      }),
    },
  };

  private isAdding = false;

  constructor(private readonly picker: PickerOptions) {
    super({ window: { title: picker.title } });
  }

  protected override draw(): Promise<string> {
    const { intro, candidates, asksEntrance } = this.picker;
    return PICKER.render({ intro, groups: candidateGroups(candidates), fields: asksEntrance ? entranceFields() : [] });
  }

  private all<E extends HTMLElement = HTMLElement>(selector: string): E[] {
    return [...this.element.querySelectorAll<E>(selector)];
  }

  private picking(): Picking {
    const typed = new Map(this.all("[data-pick]").map((input) => [input.dataset.pick, valueOfInput(input)]));
    const rows = this.picker.candidates.map((each): Typed => [each, typed.get(each.uuid) ?? ""]);
    return readPicking(t, rows, this.picker.present());
  }

  /** A search can put picked rows out of sight, so they are all named here. */
  private showPicking(): Picking {
    const picking = this.picking();
    const { picked, total, objection } = picking;
    const names = picked.map(({ candidate: { name }, count }) => (count > 1 ? `${name} ×${count}` : name));
    const summary = total > 0 ? t("Picker.total", { total, names: joinList(t, names) }) : t("Picker.nobody");
    for (const line of this.all(".sr-picked")) {
      line.textContent = objection ?? summary;
      line.classList.toggle("sr-notice", objection !== null);
    }
    for (const button of this.all<HTMLButtonElement>("[data-action=ok]"))
      button.disabled = total === 0 || objection !== null;
    return picking;
  }

  private search(query: string): void {
    for (const list of this.all(".sr-candidates")) showMatches(list, query);
  }

  step(button: HTMLElement, by: number): void {
    const input = button.closest("[data-name]")?.querySelector("input");
    if (input) input.value = String(Math.max(0, Math.trunc(readNumber(input.value) ?? 0) + by) || "");
    this.showPicking();
  }

  private entrance(): Entrance {
    const chosen = (name: string): string | undefined => this.all<HTMLSelectElement>(`[data-field=${name}]`)[0]?.value;
    const side = SIDES.find((each) => each === chosen("side"));
    return {
      ...(side && { side }),
      hidden: chosen("entrance") === "hidden",
      reserve: chosen("entrance") === "reserve",
    };
  }

  async addPicked(): Promise<void> {
    const { picked, objection } = this.showPicking();
    if (this.isAdding || objection || picked.length === 0) return;
    this.isAdding = true;
    const entrance = this.entrance();
    await this.close();
    await this.picker.add(await actorsPicked(picked), entrance);
  }

  /** Enter goes from the search to its first match, and from a row adds all that is picked. */
  private onEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !closest(event, "input")) return;
    event.preventDefault();
    if (closest(event, "[data-pick]")) inBackground(this.addPicked());
    else this.all("[data-name]:not([hidden]) input")[0]?.focus();
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    super._replaceHTML(html, content);
    this.showPicking();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    ignoreImeEnter(this.element);
    supportKeyboard(this.element);
    this.element.addEventListener("keydown", (event) => this.onEnter(event));
    this.element.addEventListener("input", (event) => {
      const search = closest(event, "[data-search]");
      if (search) this.search(String(valueOfInput(search)));
      else this.showPicking();
    });
  }
}

/** It takes the place of one that is open, which can be for another encounter. */
export async function openPicker(options: PickerOptions): Promise<void> {
  await foundry.applications.instances.get(WINDOW_ID)?.close();
  const picker = await new SenretsuPicker(options).render({ force: true });
  picker.element.querySelector<HTMLElement>("[data-search]")?.focus();
}
