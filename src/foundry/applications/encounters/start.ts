// The way into starting a saved encounter, which is all of it that is loaded at start-up.
export async function startSaved(item: Item.Implementation): Promise<void> {
  const savedEncounters = await import("./saved-encounters");
  await savedEncounters.startSaved(item);
}
