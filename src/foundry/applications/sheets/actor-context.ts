// All that the actor sheet shows to a user who may see the actor's numbers.
import { heldIn, type PoolId } from "../../../rules/common/pools";
import { poolLabel } from "../../../text/pools";
import type { FieldView } from "../../../view/forms";
import { presenterOf } from "../../../view/games";
import { type StatusView, statusViews } from "../../../view/health";
import { modifierTags } from "../../../view/modifiers";
import { type HistoryLineView, historyView } from "../../../view/history";
import type { OfferContext } from "../../../view/offers/offer";
import { type PanelView, panelView } from "../../../view/panel";
import type { Tag } from "../../../view/presenter";
import type { SheetFacts } from "../../../view/sheet-facts";
import { affinityTags } from "../../../view/triggers/affinities";
import { t } from "../../core/system";
import { type ItemSectionView, itemSectionView } from "./actor-items";
import { counterInputs, type HpBar, hpBar, type PoolInput, poolInputs } from "./actor-pools";
import { GAME_SHEETS } from "./games";
import { inputViews, type ListRowView, listRowViews } from "./input-views";
import type { ListSection } from "./layout";

interface PurseInput {
  path: PoolId;
  label: string;
  value: number;
}

interface ListView {
  path: string;
  label: string;
  /** The tip of the button that adds a row. */
  add: string;
  /** Buttons that add a row with these values, in place of that one. */
  starts: { label: string; multiplier: number }[];
  rows: ListRowView[];
}

/** From the top of the sheet down. */
export interface ActorContext {
  hp: HpBar;
  pools: PoolInput[];
  rank: string;
  statuses: StatusView[];
  tags: Tag[];
  /** Its own name, while it has another monster's form. */
  ownForm: string | undefined;
  facts: SheetFacts;
  essentials: FieldView[];
  essentialLists: ListView[];
  actions: ItemSectionView[];
  panel: PanelView;
  purse: PurseInput[];
  gear: ItemSectionView[];
  history: HistoryLineView[];
  details: FieldView[];
  lists: ListView[];
}

/** An item's offers are shown in its own line. */
function withoutItemOffers(panel: PanelView): PanelView {
  const offers = panel.offers.filter(({ item }) => !item);
  return { ...panel, offers, hasMore: offers.some(({ group }) => group === "more") };
}

function purseInput({ fight, fighter }: OfferContext, pool: PoolId): PurseInput {
  return { path: pool, label: poolLabel(t, fight.game, pool), value: heldIn(fighter, pool) };
}

const affinityStarts = (): ListView["starts"] => [
  { label: t("Affinity.add.weak"), multiplier: 2 },
  { label: t("Affinity.add.resists"), multiplier: 0.5 },
  { label: t("Affinity.add.immune"), multiplier: 0 },
];

function listView(actor: Actor.Implementation, { path, columns }: ListSection): ListView {
  return {
    path,
    label: t(`Section.${path}`),
    add: t(`Sheet.addRow.${path}`),
    starts: path === "affinities" ? affinityStarts() : [],
    rows: listRowViews(actor, path, columns),
  };
}

export function actorContext(actor: Actor.Implementation, context: OfferContext, editing: boolean): ActorContext {
  const { fight, fighter, viewer } = context;
  const sheets = GAME_SHEETS[fight.game];
  const layout = fighter.pc ? sheets.characterLayout : sheets.monsterLayout;
  const presenter = presenterOf(fight);
  const panel = panelView(context);
  const traits = affinityTags(t, fighter.statBlock.affinities ?? []);
  const ruled = sheets.ruledInputs?.(context) ?? {};
  const inputsAt = (paths: readonly string[]): FieldView[] =>
    inputViews(actor, paths).map((input) => ({ ...input, ...ruled[input.name] }));
  return {
    hp: hpBar(actor, fighter),
    pools: [...poolInputs(actor, fighter, layout.pools), ...counterInputs(actor)],
    rank: presenter.rankLabel(t, fighter.combatant.rank),
    statuses: statusViews(fight, fighter, viewer),
    tags: [...presenter.tags(fight, fighter, viewer), ...modifierTags(fight, fighter, viewer), ...traits],
    ownForm: fighter.formerForms?.[0]?.name,
    facts: sheets.facts(context),
    essentials: editing ? inputsAt(layout.essentials) : [],
    essentialLists: editing ? layout.essentialLists.map((list) => listView(actor, list)) : [],
    actions: layout.actions.map((section) => itemSectionView(actor, section, panel, editing)),
    panel: withoutItemOffers(panel),
    purse: layout.purse.map((pool) => purseInput(context, pool)),
    gear: layout.gear.map((section) => itemSectionView(actor, section, panel, editing)),
    history: historyView(fight, fighter, t),
    details: inputsAt(layout.details),
    lists: layout.lists.map((list) => listView(actor, list)),
  };
}
