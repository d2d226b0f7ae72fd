// The fields of a d6 actor. Characters and monsters hold the same data.
import {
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
import { AFFINITIES_FIELD, POSSESSION_FIELDS } from "../common/shared-fields";
import { D6_POOLS, PARAMETERS, type SkillId, SKILLS } from "./character";
import { D6_RANKS } from "./state";

export const SKILL_IDS = Object.keys(SKILLS) as SkillId[];

/** Full, with 3 in every parameter. */
const FIRST_VALUES = { hp: 13, ap: 3, mind: 10, vigour: 6 };

const POOL_FIELDS = forEachKey(D6_POOLS, (pool) =>
  group({
    value: whole(FIRST_VALUES[pool], NOT_NEGATIVE),
    /** One that is typed in overrules the formula. */
    max: wholeOrBlank("max", null, NOT_NEGATIVE),
    bonus: whole(),
  }),
);

const SKILL_FIELDS = forEachKey(SKILL_IDS, (id) =>
  group({ parameter: oneOf("Part.d6", PARAMETERS, SKILLS[id]), bonus: whole() }),
);

export const D6_ACTOR_FIELDS = {
  parameters: group(forEachKey(PARAMETERS, () => whole(3, NOT_NEGATIVE))),
  ...POOL_FIELDS,
  slots: group({ bonus: whole() }),
  xp: whole(0, NOT_NEGATIVE),
  ...POSSESSION_FIELDS,
  wounded: internal(whole(0, { min: 0, max: 1 })),
  actions: whole(1, { min: 1, max: 10 }),
  skills: group(SKILL_FIELDS),
  ownSkills: rowsOf({
    id: internal(freeText()),
    name: freeText(),
    parameter: oneOf("Part.d6", PARAMETERS),
    bonus: whole(),
  }),
  affinities: AFFINITIES_FIELD,
  rank: oneOf("Rank.d6", D6_RANKS),
};
