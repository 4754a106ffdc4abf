export interface Release {
  version: string;
  format: number;
  /** A digest of each fixture's plan and view. */
  plans: Record<string, string>;
}

/** Once the format is above that of the last release, plans are free to change until the next. */
export function faultOfFormat(released: Release, present: Release) {
  const changed = Object.keys(released.plans).filter((name) => released.plans[name] !== present.plans[name]);
  const raise = `Raise PLAN_FORMAT to ${released.format + 1}.`;
  if (present.format < released.format) return `The format has gone down. ${raise}`;
  if (present.format === released.format && changed.length)
    return `The plans of ${changed.join(', ')} differ from those of ${released.version}. ${raise}`;
  if (present.version !== released.version)
    return `For this release, write to test/plan/last-release.json:\n${JSON.stringify(present, null, 2)}`;
  return undefined;
}
