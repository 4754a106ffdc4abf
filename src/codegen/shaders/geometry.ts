/** The shader text that places and covers one kind of sprite. */
export interface Geometry {
  /** From `number`, `job` and the u32 `corner`, 0 to 3, to `clip` and the varyings, all vec4f and zero beforehand. */
  readonly vertex: string;
  /** From the varyings to the vec4f `texel` and the f32 `cover`. */
  readonly fragment: string;
  readonly varyings: readonly string[];
}
