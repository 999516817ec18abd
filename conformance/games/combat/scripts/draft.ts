/** A shape of the schemas with any field left out, as a script may write it before its defaults are filled in. */
export type Draft<T> = T extends (infer Item)[]
  ? Draft<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Draft<T[Key]> }
    : T;
