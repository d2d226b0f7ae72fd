// The fields of a d100 actor. Characters and monsters hold the same data.
import {
  checkbox,
  forEachKey,
  freeText,
  group,
  internal,
  NOT_NEGATIVE,
  oneOf,
  rowsOf,
  whole,
  wholeOrBlank,
} from "../common/fields";
import { RANKS } from "../common/fight";
import { AFFINITIES_FIELD, POSSESSION_FIELDS } from "../common/shared-fields";
import { BONUSES, MAX_ACTIONS, STATS } from "./character";
import { SCHOOLS } from "./items";

export const D100_ACTOR_FIELDS = {
  hp: group({ value: whole(10), max: whole(10) }),
  mp: group({ value: whole(0, NOT_NEGATIVE), max: whole(0, NOT_NEGATIVE) }),
  sp: whole(0, NOT_NEGATIVE),
  xp: whole(0, NOT_NEGATIVE),
  ...POSSESSION_FIELDS,
  stats: group(forEachKey(STATS, () => whole())),
  warrior: whole(0, NOT_NEGATIVE),
  thief: whole(0, NOT_NEGATIVE),
  overLimit: checkbox(),
  bonus: group(forEachKey(BONUSES, () => whole())),
  schools: group(forEachKey(SCHOOLS, () => whole())),
  fixed: group({ hit: wholeOrBlank("fixed"), evasion: wholeOrBlank("fixed") }),
  ownSkills: rowsOf({ id: internal(freeText()), name: freeText(), value: whole() }),
  actions: whole(1, { min: 1, max: MAX_ACTIONS }),
  affinities: AFFINITIES_FIELD,
  rank: oneOf("Rank.d100", RANKS),
};
