function wordsOf(text: string): string[] {
  // C# takes no letter beyond U+FFFF, and Python reads a name in its NFKC form.
  const spaced = text
    .normalize("NFKC")
    .replace(/[\u{10000}-\u{10ffff}]/gu, " ")
    .replace(/([\p{Ll}\d])(\p{Lu})/gu, "$1 $2");
  return spaced.match(/[\p{L}\d]+/gu) ?? [];
}

/** `shot.fired` and `SHOT_FIRED` give `ShotFired`. `filler` goes before a name that would not start with a letter. */
export function pascalCase(text: string, filler: string): string {
  const words = wordsOf(/\p{Ll}/u.test(text) ? text : text.toLowerCase());
  const name = words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join("");
  return /^\p{L}/u.test(name) ? name : filler + name;
}

export function snakeCase(text: string, filler: string): string {
  const name = wordsOf(text).join("_").toLowerCase();
  return /^\p{L}/u.test(name) ? name : `${filler}_${name}`;
}

/** Takes the first of some names that is free, or else the last with a number after it. */
export function claimName(taken: Set<string>, ...wanted: string[]): string {
  let name = wanted.find((each) => !taken.has(each));
  for (let count = 2; name === undefined || taken.has(name); count++) name = `${wanted.at(-1)}${count}`;
  taken.add(name);
  return name;
}

/** A team's description as one line, which cannot end the comment that holds it. */
export function commentText(text: string): string {
  return text
    .replace(/[\s\p{Cc}\p{Cf}]+/gu, " ")
    .replaceAll("*/", "* /")
    .trim();
}
