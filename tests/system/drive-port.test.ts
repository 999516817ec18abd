import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("a Python port that follows the page of the drive rules reaches parity", () => {
  const certify = ["dist/cli/main.js", "certify", "--level", "parity", "--json", "-"];
  const { status, stdout, stderr } = spawnSync(
    "node",
    [...certify, "--", "python3", "tests/system/fixtures/drive_port.py"],
    {
      env: { ...process.env, PYTHONPATH: "examples/python", PYTHONDONTWRITEBYTECODE: "1" },
      encoding: "utf8",
    },
  );
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout).certified).toMatchObject({ level: "parity", profiles: ["drive"] });
});
