// What the bundler makes of the files that an exported page holds.

declare module "*?raw" {
  const text: string;
  export default text;
}

declare module "*.css?inline" {
  const styles: string;
  export default styles;
}

/** The address of a script that is bundled whole, with all that it imports. */
declare module "*?worker&url" {
  const address: string;
  export default address;
}
