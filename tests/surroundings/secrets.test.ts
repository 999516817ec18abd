import { mkdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { maskCommand, maskSecrets } from "../../conformance/messages/secrets.ts";
import { quoteCommand } from "../../conformance/messages/quote.ts";
import { createBench, MAIN } from "../certify/command-line.ts";
import { SKIRMISH_SCRIPT, skirmish } from "../replay/skirmish.ts";

const { run, read, write, path } = createBench();
const SERVE = quoteCommand([process.execPath, MAIN, "serve"]);

/** Everything that a run leaves for CI to keep. */
async function kept(name, words, env = {}) {
  const files = ["json", "junit", "html"].map((format) => [`--${format}`, `${name}.${format}`]);
  const summary = write(`${name}.md`, "");
  const github = { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: summary };
  const ended = await run(["certify", "--proof", "701", ...files.flat(), ...words], { ...github, ...env });
  return {
    ...ended,
    all: [ended.stdout, ended.stderr, read(`${name}.md`), ...files.map(([, file]) => read(file))].join(),
  };
}

describe.concurrent("what CI keeps", () => {
  test("a passing run keeps no secret of its command line", async () => {
    const { status, all } = await kept("passing", [
      "--run",
      `DB_PASSWORD=hunter2 DB=postgres://me:swordfish@db ${SERVE}`,
    ]);
    expect(status).toBe(0);
    expect(all).toContain("DB_PASSWORD=*** DB=postgres://me:***@db");
    expect(all).not.toMatch(/hunter2|swordfish/);
  });

  test.each([[[]], [["--jobs", "2"]]])("a failing run %j keeps none that the build prints", async (jobs) => {
    const server = write(
      "blabs.mjs",
      "console.error('using', process.env.STEAM_API_KEY, process.argv[3], JSON.stringify(process.env.DATABASE_URL)); process.exit(1)",
    );
    const env = { STEAM_API_KEY: "0pen<sesame>", DATABASE_URL: "Server=db;Password=letmein;" };
    const words = [...jobs, "--", process.execPath, server, "--token", "it's hunter2"];
    const { status, all } = await kept(`failing${jobs.length}`, words, env);
    expect(status).toBe(3);
    expect(all).toContain("using *** *** ");
    expect(all).not.toMatch(/sesame|hunter2|letmein/);
  });

  test("a password that is also a name of ours spoils no certificate", async () => {
    await run(["certify", "--profile", "drive", "--runs", "4", "--json", "named.json", "--reference"], {
      DB_PASSWORD: "drive",
    });
    expect(JSON.parse(read("named.json")).certified.profiles).toEqual(["drive"]);
  });

  test("a tape keeps none that the build's hello repeats", async () => {
    write("script.json", JSON.stringify(SKIRMISH_SCRIPT));
    await run(["record", "script.json", "--out", "tape.jsonl", ...skirmish()], { DB_PASSWORD: "skirmish" });
    expect(JSON.parse(read("tape.jsonl").split("\n")[0]).recordedBy.name).toBe("***");
  });

  test("a secret that the build reads from a .env file is masked too", async () => {
    mkdirSync(path("dotenv"));
    write("dotenv/.env", '\ufeffDB_PASSWORD="hunter2"\r\nREGION=north\r\n');
    const blabs = "console.error(fs.readFileSync('.env', 'utf8')); process.exit(1)";
    const { stdout } = await run(
      ["certify", "--proof", "701", "--", process.execPath, "-e", blabs],
      {},
      path("dotenv"),
    );
    expect(stdout).toContain("REGION=north");
    expect(stdout).not.toContain("hunter2");
  });

  test("an error about the command line quotes no secret", async () => {
    const { stderr } = await run(["certify", "--db-password=hunter2", "--reference"]);
    expect(stderr).toContain("--db-password=***");
  });
});

test.each([
  [["server", "--token", "a1"], "server --token ***"],
  [["server", "--api-key=b 2", "--port", "7"], "server --api-key=*** --port 7"],
  [["Unity", "-password", "c3", "-serial", "SC-1"], "Unity -password *** -serial ***"],
  [["java", "-Ddb.password=d4"], "java -Ddb.password=***"],
  [["server", "/password:e5"], "server /password:***"],
  [["server", "--Db:AccessToken", "f6"], "server --Db:AccessToken ***"],
  [["PGPASSWORD='g 7' ./server --authToken \"h 8\" -v"], "PGPASSWORD=*** ./server --authToken *** -v"],
  [["set SECRET_KEY=i9&& server.exe"], "set SECRET_KEY=***&& server.exe"],
  [["$env:TOKEN = 'j10'; server"], "$env:TOKEN = ***; server"],
  [["server", "--db", "Server=db;User Id=me;Pwd=k11;"], "server --db Server=db;User Id=me;Pwd=***;"],
  [["server", "wss://example.org/?room=1&token=l12"], "server wss://example.org/?room=1&token=***"],
  [["server", "-H", "Authorization: Bearer m13"], "server -H Authorization: Bearer ***"],
  [["server", '{"password":"n14"}'], 'server {"password":***}'],
  [["server", "+rcon_password", "p16", "/password", "q17"], "server +rcon_password *** /password ***"],
  [["server +sv_password r18 /token s19 +map dust"], "server +sv_password *** /token *** +map dust"],
  [["server", "https://0123456789abcdef0123@example.org/1"], "server https://***@example.org/1"],
  [["server", "https://example.org/maps?sp=r&sig=t20"], "server https://example.org/maps?sp=r&sig=***"],
  [["server", "redis://:o15@cache"], "server redis://:***@cache"],
  [["curl", "-u", "me:u 21", "host"], "curl -u me:*** host"],
  [
    ["curl -fsSu 'me:v 22' host && curl.exe -ume:23 --proxy-user you:w24"],
    "curl -fsSu 'me:***' host && curl.exe -ume:*** --proxy-user you:***",
  ],
  [["server", "--user=me:x25", "--run", "old -u me:y26 -v"], "server --user=me:*** --run old -u me:*** -v"],
  [["mysql -u me -pz27 game; sshpass -p a28 ssh -p 22 host"], "mysql -u me -p*** game; sshpass -p *** ssh -p 22 host"],
  [["redis-cli", "-h", "cache", "-a", "b29"], "redis-cli -h cache -a ***"],
])("the secret in %j is masked", (words, masked) => {
  expect(maskCommand(words).join(" ")).toBe(masked);
});

test.each([
  ["mono", "My Game/server.exe", "--listen", "7777"],
  ["server", "--token-file", "token.txt", "--author", "me", "--keyboard", "qwerty"],
  ["TOKEN=$CI_TOKEN ./server --password %PASSWORD%"],
  ["docker run -v /secrets server ssh://git@example.org https://me@example.org"],
  ["server", "--no-auth", "--port", "1"],
  ["docker run -u node:node -p 1:2 game && mcs -out:Server.exe && python3 -u C:\\game.py"],
  ["server", "-u", "localhost:7777", "--user", "me", "-u", "http://example.org"],
  ['curl -u "me:$PASSWORD" --user-agent a:b host'],
])("%s keeps every word", (...words) => {
  expect(maskCommand(words)).toEqual(words);
});

test("a secret is masked where an ellipsis cuts it", () => {
  maskCommand(["--secret", "correct-horse-battery"]);
  expect(maskSecrets('saw "correct-hor…, and …se-battery')).toBe('saw "***…, and …***');
});
