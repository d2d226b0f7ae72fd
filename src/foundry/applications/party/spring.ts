// The way into springing a trap, which is all of it that is loaded at start-up.
export async function springSaved(item: Item.Implementation): Promise<void> {
  const traps = await import("./traps");
  await traps.springSaved(item);
}
