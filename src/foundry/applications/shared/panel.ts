// What the controls of a fighter's panel do, in the tracker or on its sheet.
import type { Modifier } from "../../../rules/common/fight";
import type { OfferContext } from "../../../view/offers/offer";
import { t } from "../../core/system";
import { act } from "./act";
import type { Click } from "./actions";
import { askForm } from "./lazy-dialogs";
import { closest, valueOfInput } from "./dom";
import { openRules } from "./journals";
import { loadViews } from "./lazy-views";
import type { LoadedContext } from "./offer-context";
import { released } from "./presses";
import { redraw } from "./redraws";
import { noteSelections } from "./user-state";

async function addModifier(context: LoadedContext): Promise<void> {
  const { modifierFields, modifierIn } = await loadViews();
  const values = await askForm({
    title: t("Panel.modifier"),
    intro: t("Panel.modifierIntro"),
    fields: modifierFields(t, context.fight),
  });
  if (!values) return;
  const { scope, name, value } = modifierIn(values);
  await act(context, { type: "carry", fighter: context.fighter.id, scope, name, value });
}

async function dropModifier(context: LoadedContext, { modifier = "{}" }: DOMStringMap): Promise<void> {
  const { id } = context.fighter;
  const { scope, name, value } = JSON.parse(modifier) as Modifier;
  const { unlessBusy } = await loadViews();
  await unlessBusy(id, () => act(context, { type: "drop", fighter: id, scope, name, value }));
}

/** The click actions of templates/shared/panel.hbs and offer.hbs. `contextOf` gives null if a click is to do nothing. */
export function panelClicks<App>(
  contextOf: (app: App) => LoadedContext | null | Promise<LoadedContext | null>,
): Record<"offer" | "rule" | "addModifier" | "dropModifier", Click<App>> {
  const withContext = (work: (context: LoadedContext, data: DOMStringMap) => Promise<void>): Click<App> =>
    async function (data) {
      const context = await contextOf(this);
      if (context) await work(context, data);
    };
  return {
    offer: withContext(async (context, { offer }) => (await loadViews()).takeOffer(context, offer)),
    rule: withContext(({ fight }, { rule }) => openRules(fight.game, rule)),
    addModifier: withContext(addModifier),
    dropModifier: withContext(dropModifier),
  };
}

/** Says whether the change was to one of a panel's options. */
export function changeOption(event: Event, context: OfferContext | null): boolean {
  const input = closest(event, ".sr-options [data-field]");
  if (!input) return false;
  if (context) {
    const options = { ...context.selections.options, [input.dataset.field ?? ""]: valueOfInput(input) };
    noteSelections(context.fighter.id, { options });
    // The press that ends the typing is on a command, which a redraw could move from under it.
    void released(input.closest<HTMLElement>(".senretsu")).then(redraw);
  }
  return true;
}
