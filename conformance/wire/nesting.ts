/** Whether a value has more than this many objects and arrays open at once. */
export function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  const members = Array.isArray(value) ? value : Object.values(value);
  return levels === 0 || members.some((member) => nestsDeeperThan(levels - 1, member));
}
