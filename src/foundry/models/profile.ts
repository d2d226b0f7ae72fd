// The fields that say who an actor is. No rule reads them.
import { freeText, group, type ValuesOf } from "../../rules/common/fields";

export const PROFILE_FIELDS = {
  profile: group({
    player: freeText(),
    /** What the chat calls it. While it is blank, that is its whole name. */
    shortName: freeText(),
    race: freeText(),
    /** Text, since tables write 「見た目は16」 too. */
    age: freeText(),
    looks: freeText(),
    story: freeText(),
  }),
};

export type Profile = ValuesOf<typeof PROFILE_FIELDS>["profile"];

/** An actor of a module's subtype has none. */
export const profileOf = ({ system }: Actor.Implementation): Profile | undefined =>
  (system as { profile?: Profile }).profile;
