// Made by scripts/build/editor-embeds.js.

declare module 'embedded:presets' {
  const textsByName: Readonly<Record<string, string>>;
  export default textsByName;
}

declare module 'embedded:worker' {
  const code: string;
  export default code;
}
