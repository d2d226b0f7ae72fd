// Tells the types package about our data models, settings and flags.
import type { Palette } from "../../exchange/palette";
import type { Rank, Side } from "../../rules/common/fight";
import type { SystemSettings } from "../core/settings";
import type { MODELS } from "./index";

type Prefixed<T> = { [K in keyof T & string as `senretsu.${K}`]: T[K] };

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: typeof MODELS.Actor;
    Item: typeof MODELS.Item;
    ChatMessage: typeof MODELS.ChatMessage;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merged into the package's own interface
  interface SettingConfig extends Prefixed<SystemSettings> {}

  interface FlagConfig {
    Actor: {
      senretsu: {
        /** Marks a monster's copy, which lives only as long as that Combat. */
        encounter?: string;
        /** The copy's own id. */
        copyId?: string;
        /** The monster that it is a copy of, and the disguise that it joined in. */
        origin?: { uuid: string; disguise?: { name: string; alias: string } };
        /** The copy of a monster that a player owns. */
        lent?: boolean;
        /** The name that it was given, while that has no letter. */
        unlettered?: string;
        /** The GM runs it as one of the party. */
        ally?: boolean;
        starter?: boolean;
        palette?: Palette;
        /** What the latest pastes changed, as JSON. */
        pastes?: string;
        /** The forms that it has had, as JSON. */
        forms?: string;
      };
    };
    ChatMessage: {
      senretsu: {
        /** An item that was posted to the chat. */
        posted?: boolean;
        /** How its speaker looked. */
        speaker?: { face: string; shortName: string };
      };
    };
    /** The monster whose form has brought the item. */
    Item: { senretsu: { form?: string } };
    Token: {
      senretsu: {
        unlettered?: string;
        /** Its name and picture from before its actor took another form, as JSON. */
        ownFace?: string;
      };
    };
    Combat: {
      senretsu: {
        /** The saved encounter that it was started from. */
        source?: string;
        /** The path of the battlefield's picture. */
        backdrop?: string;
      };
    };
    Combatant: {
      senretsu: {
        /** Where the fighter was dropped. */
        side?: Side;
        rank?: Rank;
        /** It stays out of the fight until it is brought in. */
        reserve?: boolean;
        /** A trigger has made it, and an undo deletes it. */
        summoned?: boolean;
        /** It was in the fight before its token. */
        outlivesToken?: boolean;
        /** The uuid of a token that a player has toggled into combat for it. */
        wantedToken?: string;
      };
    };
  }
}
