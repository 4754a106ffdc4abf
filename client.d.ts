// The type of what `iskra/plugin` makes. A project takes it in with: /// <reference types="iskra/client" />
declare module '*?iskra' {
  const effect: import('iskra').CompiledEffect;
  export default effect;
}
