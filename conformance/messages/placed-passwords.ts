// Passwords that no name gives away, only their place in a command. This loads with `--help`.

/** Stands between words that no shell will split, and that may therefore hold spaces. */
const BETWEEN_WORDS = "\0";
const GAP = String.raw`[\s\0]`;
const VALUE = String.raw`(?<=\0)[^\0]+|"[^"]*"|'[^']*'|[^\s\0;&|]+`;

function earlierInCommand(programs: string): string {
  return String.raw`\b(?:${programs})(?:\.exe)?["']?(?=${GAP})[^;&|\n]*`;
}

function valueAfter(lead: string): RegExp {
  return new RegExp(`(?<=${lead})(?!${GAP})(?:${VALUE})`, "g");
}

/** The value is `NAME:PASSWORD`. */
const LOGINS = [
  valueAfter(`${earlierInCommand("curl")}${GAP}(?:-[fsSLkv]*[uU]${GAP}*|--(?:proxy-)?user${GAP}+)`),
  // Elsewhere it may also be a user and a group, a host and a port, an address or a path.
  valueAfter(
    String.raw`(?<!${earlierInCommand("docker|podman")})${GAP}(?:-u|--user|--login)(?:=|${GAP}+)(?![^\s\0:]*:(?:[/\\]|\d+(?![^\s\0/;&|"'])))`,
  ),
];

/** The value is the password. */
const PASSWORDS = [
  valueAfter(`${earlierInCommand("mysql|mysqldump|mariadb")}${GAP}-p`),
  valueAfter(String.raw`\bsshpass${GAP}+-p${GAP}*`),
  valueAfter(`${earlierInCommand(`mongosh|(?:docker|podman)${GAP}+login`)}${GAP}-p${GAP}+`),
  valueAfter(`${earlierInCommand("redis-cli")}${GAP}-a${GAP}+`),
  valueAfter(`${earlierInCommand("sqlcmd")}${GAP}-P${GAP}*`),
];

/** The words of a command, with whatever `replace` gives in the place of each such password. */
export function replacePlacedPasswords(words: readonly string[], replace: (password: string) => string): string[] {
  const replacing = (before: RegExp) => (value: string) => {
    const [, quote = "", bare = value] = /^(["'])([^]*)\1$/.exec(value) ?? [];
    const start = before.exec(bare)?.[0].length ?? bare.length;
    return start === bare.length ? value : quote + bare.slice(0, start) + replace(bare.slice(start)) + quote;
  };
  let line = words.join(BETWEEN_WORDS);
  for (const login of LOGINS) line = line.replace(login, replacing(/^[^:]*:/));
  for (const password of PASSWORDS) line = line.replace(password, replacing(/^/));
  return words.length === 0 ? [] : line.split(BETWEEN_WORDS);
}
