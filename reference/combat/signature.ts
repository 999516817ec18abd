import type { Entity } from "./state.ts";

/** Adds to an entity's signature, and to that source of it if the sources are kept apart. */
export function emit(entity: Entity, source: string, signature: number): void {
  entity.signature += signature;
  if (entity.sources) entity.sources[source]!.level += signature;
}
