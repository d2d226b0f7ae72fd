// What one game can add to the way that core's documents behave.
export interface GameDocuments {
  /** In `_preCreate`, where `updateSource` changes what is stored. */
  prepareNewActor?(actor: Actor.Implementation): void;
  /** The same for all the items of one operation. */
  prepareNewItems?(items: readonly Item.Implementation[]): void;
  /** Core stops a token's bar at 0. */
  hpGoesBelowZero: boolean;
}
