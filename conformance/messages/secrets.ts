// Reports and logs are kept by CI, and read by more people than may know a password. This loads with `--help`.
import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { replacePlacedPasswords } from "./placed-passwords.ts";

const MASK = "***";
/** A shorter value is masked where a command gives it. Anywhere else, it would match ordinary words and numbers. */
const MIN_SECRET_CHARACTERS = 4;
const ORDINARY_VALUE = /^(true|false|null|none|[\s{}[\]"',]*)$/i;
/** A variable's name is no secret, and a rerun needs it. */
const VARIABLE = /^"?(\$\{?[\w:]+\}?|%\w+%)"?$/;

/** Of a name in lower case, with a hyphen between its words. */
const SECRET_NAME =
  /pass(word|wd|phrase)|secret|credential|(^|-)(pass|pwd?|pat|auth|authorization|cookie|serial|dsn|bearer)(-|$)|token(s?$|-)|(^|-|api|access|private)keys?$|(^|-)sig(nature)?$|connection-?string/;
const NAME_OF_A_PLACE = /-(file|path|dir|directory|folder|sock|socket|helper|enabled|type|mode|method|name|user)$/;

/** A server or a test may load these itself, so that their secrets are never in our environment. */
const ENVIRONMENT_FILES = ["", ".test", ".development", ".production"].flatMap((mode) => [
  `.env${mode}`,
  `.env${mode}.local`,
]);

const QUOTED = String.raw`\\?"[^"]*"|'[^']*'`;
/** With no password, a web address's user name that is too long for a person's is a token. */
const URL_PASSWORD =
  /(?<=\b[a-z][a-z\d+]{1,30}:\/\/[^\s:/@]{0,200}:)[^\s/]{1,500}(?=@)|(?<=\b(?:http|ws)s?:\/\/)[\w-]{20,500}(?=@)/gi;
/** A game's console takes `+name value`. After a slash most words are folders, such as `/secrets`. */
const FLAG = /^((--?|\+)[\w.-]+(:[\w.-]+)*|\/\w*(password|token))$/i;
/** A name, then its value: `NAME=x`, `$env:NAME = 'x'`, `/name:x`, `"name": "x"`, `Name: Bearer x` or `--name x`. */
const NAMED_VALUE = new RegExp(
  String.raw`(?<![\w.-])([\w.-]+)(?=(\\?["']?\s*[=:]\s*(?:(?:Bearer|Basic|token) )?|\s+(?!-))(${QUOTED}|[^\s;&|,"']+))`,
  "gi",
);
/** Tokens that say what they are: GitHub's, GitLab's, AWS's, Slack's, and any JSON web token. */
const KNOWN_TOKEN =
  /\b(?:(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-)[\w-]{16,}|AKIA[A-Z\d]{16}|eyJ[\w-]+\.eyJ[\w.-]+)/g;

const secrets = new Set<string>();
let hasReadEnvironment = false;

function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-");
  return SECRET_NAME.test(words) && !NAME_OF_A_PLACE.test(words);
}

/** Keeps a value in each spelling in which it may be printed. A key of several lines may be printed in part. */
function remember(value: string): void {
  for (const part of new Set([value, ...value.split("\n")].map((each) => each.trim()))) {
    if (part.length < MIN_SECRET_CHARACTERS || ORDINARY_VALUE.test(part)) continue;
    secrets.add(part).add(JSON.stringify(part).slice(1, -1)).add(encodeURIComponent(part));
  }
}

/** Masks the secrets that a line for a shell spells out, and remembers them. */
function maskLine(line: string): string {
  let [masked, copiedTo] = ["", 0];
  for (const { 1: name = "", 2: between = "", 3: value = "", index } of line.matchAll(NAMED_VALUE)) {
    const start = index + name.length + between.length;
    const lead = /(?<!\S)[+/]$/.exec(line.slice(Math.max(0, index - 2), index))?.[0] ?? "";
    const isGiven = between.trim() !== "" || FLAG.test(lead + name);
    if (start < copiedTo || !isGiven || !isSecretName(name) || VARIABLE.test(value)) continue;
    remember(value.replace(/^\\?["']|\\?["']$/g, ""));
    masked += line.slice(copiedTo, start) + MASK;
    copiedTo = start + value.length;
  }
  for (const [password] of line.matchAll(URL_PASSWORD)) remember(password);
  return masked + line.slice(copiedTo);
}

function variablesIn(file: string): NodeJS.Dict<string> {
  try {
    return parseEnv(new TextDecoder().decode(readFileSync(file))) as NodeJS.Dict<string>;
  } catch {
    // What we cannot read, a build cannot either.
    return {};
  }
}

function readEnvironment(): void {
  hasReadEnvironment = true;
  for (const [name, value = ""] of [process.env, ...ENVIRONMENT_FILES.map(variablesIn)].flatMap(Object.entries)) {
    // The shell's working directory is no password.
    if (name !== "PWD" && isSecretName(name)) remember(value);
    else if (/:\/\/|\b(password|pwd)\s*=/i.test(value)) maskLine(value);
  }
}

/** A long text is clipped with an ellipsis, which may fall inside a secret. */
function maskClipped(text: string, secret: string): string {
  let masked = text;
  for (let length = secret.length - 1; length >= MIN_SECRET_CHARACTERS; length--) {
    masked = masked.replaceAll(`${secret.slice(0, length)}…`, `${MASK}…`);
    masked = masked.replaceAll(`…${secret.slice(-length)}`, `…${MASK}`);
  }
  return masked;
}

/** The text without the secrets of the environment, or of any command that has been through `maskCommand`. */
export function maskSecrets(text: string): string {
  if (!hasReadEnvironment) readEnvironment();
  let masked = text.replace(URL_PASSWORD, MASK).replace(KNOWN_TOKEN, MASK);
  // The longest first, since one may hold another.
  for (const secret of [...secrets].sort((a, b) => b.length - a.length)) masked = masked.replaceAll(secret, MASK);
  return masked.includes("…") ? [...secrets].reduce(maskClipped, masked) : masked;
}

function maskPassword(password: string): string {
  if (password === MASK || VARIABLE.test(password)) return password;
  remember(password);
  return MASK;
}

/** The words of a command without their secrets, which `maskSecrets` knows from then on. */
export function maskCommand(words: readonly string[]): string[] {
  const masked = replacePlacedPasswords(words, maskPassword).map((word, index) => {
    const flag = FLAG.exec(words[index - 1] ?? "")?.[0];
    // With no shell between, a value runs to the end of its word, spaces and all.
    const [, name = "", value = ""] = /^(--?[\w.-]+|\/\w+)[=:]([^]+)$/.exec(word) ?? [];
    const isValueOfFlag = flag !== undefined && isSecretName(flag) && !word.startsWith("--");
    const secret = isValueOfFlag ? word : isSecretName(name) ? value : "";
    if (secret === "") return maskLine(word);
    remember(secret);
    return word.slice(0, -secret.length) + MASK;
  });
  return masked.map(maskSecrets);
}
