// The fields that say how an actor and a saved encounter look on the battlefield. No rule or import reads them.
import { checkbox, freeText, group, oneOf } from "../../rules/common/fields";

export const FIGURE_FIELDS = {
  figure: group({
    /** While it is blank, the actor's portrait stands there. */
    img: freeText(),
    size: oneOf("Figure.sizes", ["small", "medium", "large", "huge"], "medium"),
    mirrored: checkbox(),
  }),
};

/** A picture's path, or blank for the usual one. */
export const BACKDROP_FIELDS = { backdrop: freeText() };
