import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { checkNodeVersion } from "../../src/cli/doctor/installation.js";
import { binary, newFolder, writeFiles } from "../support/files.js";
import { run } from "../support/processes.js";
import { withDatabase } from "../support/projects.js";
import { newPatient } from "./doctor-support.js";
import { parsed, read, snapshot } from "./install-support.js";

const newGameRoot = () => writeFiles(newFolder(), { "Command.exe": "", "Lua/x": "", "ImportExport/x": "" });

test("a new machine has no fault, and doctor makes nothing on it", async () => {
  const { cli, base } = newPatient();
  const before = snapshot(base);
  expect(await cli(["doctor"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/toolwright install.*No faults/s),
  });
  expect(snapshot(base)).toEqual(before);
});

test("every store and entry is checked, and none changes", async () => {
  const { cli, base, doctor } = newPatient();
  const commands = [
    ["install", "codex", "agents", "game"],
    ["projects", "project", "init", "--project-root", "."],
    ["agents", "write-memory", "Deploys run on Tuesdays"],
    ["knowledge", "ingest", "--text", "A note"],
    ["hub", "user", "add", "ann"],
    ["game", "prepare", "--game-root", newGameRoot()],
  ];
  for (const command of commands) expect(await cli(command)).toMatchObject({ code: 0 });
  const [before] = snapshot(base);
  const { checks } = await doctor();
  expect(checks.filter(({ status }) => status !== "ok")).toEqual([]);
  for (const name of [
    "cmos.",
    "agents.",
    "knowledge.",
    "hub.",
    "game.sqlite",
    "index-",
    "game.json",
    "toolwright-game in",
  ])
    expect(checks.map(({ subject }) => subject)).toContainEqual(expect.stringContaining(name));
  expect(snapshot(base)[0]).toEqual(before);
});

describe("the installation", () => {
  test("needs the Node that the package names", () => {
    expect(["9.11.2", "24.16.0", "26.0.0", "100.0.0"].map((version) => checkNodeVersion(version).status)).toEqual([
      "fault",
      "fault",
      "ok",
      "ok",
    ]);
    expect(checkNodeVersion("18.0.0").fix).toContain("Node 26");
  });

  test("says so on an older Node, in place of any command", async () => {
    const older =
      'delete Map.prototype.getOrInsert; Object.defineProperty(process.versions, "node", { value: "24.1.0" })';
    expect(await run(["--import", `data:text/javascript,${older}`, binary, "serve", "agents"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Node 24.1.0 is too old. Install Node 26 or later."),
    });
  });

  test("is examined also with no packages, and with a broken native module", async () => {
    const { onlyFault, doctor, expectHealthy, cli } = newPatient();
    const copy = newFolder();
    for (const name of ["dist/bin", "package.json"]) fs.cpSync(name, join(copy, name), { recursive: true });
    const options = { script: join(copy, "dist/bin/toolwright.cjs") };
    expect((await onlyFault("Not installed: better-sqlite3", options)).fix).toContain(`\`npm install\` in ${copy}`);

    const native = "node_modules/better-sqlite3";
    const addon = `${native}/prebuilds/${process.platform}-${process.arch}.node`;
    for (const name of ["lib", "package.json"])
      fs.cpSync(join(native, name), join(copy, native, name), { recursive: true });
    for (const name of fs.readdirSync("node_modules").filter((each) => each !== "better-sqlite3"))
      fs.symlinkSync(fs.realpathSync(join("node_modules", name)), join(copy, "node_modules", name));
    await onlyFault("Cannot find module", options);
    writeFiles(copy, { [addon]: "not a library" });
    await cli(["install", "cursor", "agents", "--user"], options);
    expect((await onlyFault("does not load", options)).fix).toContain(`\`npm ci\` in ${copy}`);
    expect((await doctor(options)).checks).toContainEqual(expect.objectContaining({ area: "client", status: "ok" }));
    // Seen from a sound copy, it is the entry that is at fault.
    expect(await onlyFault("does not load")).toMatchObject({ area: "client" });
    fs.copyFileSync(addon, join(copy, addon));
    await expectHealthy(options);
  });
});

describe("a store", () => {
  test("that is damaged, foreign or too new is named, and a backup mends it", async () => {
    const { cli, data, onlyFault, expectHealthy } = newPatient();
    await cli(["agents", "write-memory", "Deploys run on Tuesdays"]);
    const path = join(data, "agents.sqlite");
    const backup = fs.readFileSync(path);
    const faults = {
      "not a database": () => fs.writeFileSync(path, "x".repeat(5000)),
      damaged: () => fs.writeFileSync(path, Buffer.from(backup).fill(7, backup.length - 8192)),
      "format 99": () => withDatabase(path, (db) => db.exec("UPDATE storeInfo SET format = 99")),
      "another program's": () => withDatabase(path, (db) => db.exec("DROP TABLE storeInfo")),
    };
    for (const [message, cause] of Object.entries(faults)) {
      cause();
      expect((await onlyFault(message)).subject).toBe(path);
      fs.writeFileSync(path, backup);
    }
    await expectHealthy();
  });

  test.each([
    ["damaged", (path) => fs.writeFileSync(path, "x".repeat(5000))],
    ["has gone", (path) => fs.rmSync(join(path, "../.."), { recursive: true })],
  ])("of a project that is %s is restored by the fix", async (message, cause) => {
    const { cli, root, onlyFault, expectHealthy, follow } = newPatient();
    await cli(["projects", "project", "init", "--project-root", "."]);
    await cli(["projects", "sprint", "add", "--sprint-id", "s1", "--title", "Login"]);
    cause(join(root, "cmos/db/cmos.sqlite"));
    const fault = await onlyFault(message);
    const [id] = /daily-[\w-]+/.exec(follow(fault, { fill: (command) => `${command} --json` }));
    follow(fault, { which: 1, fill: (command) => command.replace("ID", id) });
    await expectHealthy();
  });

  test("that is a damaged cache can be deleted, and a bad registry or data folder is named", async () => {
    const { root, home, data, onlyFault, expectHealthy } = newPatient();
    for (const [path, message] of [
      [join(root, ".toolwright/index-1.sqlite"), "damaged"],
      [join(home, ".config/cmos-mcp/project-registry.json"), "not a JSON object"],
      [data, "not a folder"],
    ]) {
      writeFiles("/", { [path]: "x".repeat(5000) });
      await onlyFault(message);
      fs.rmSync(path);
    }
    await expectHealthy();
  });

  test("that cannot be written is named", async () => {
    const folder = fs.mkdtempSync(join(tmpdir(), "toolwright-doctor-"));
    onTestFinished(() => fs.rmSync(folder, { recursive: true }));
    fs.chmodSync(folder, 0o777);
    // Root may write anything, so the process gives that up once it has loaded its code.
    const script = `
      import { chmodSync, writeFileSync } from "node:fs";
      import { checkStores } from "./src/cli/doctor/stores.ts";
      import { openSqlite } from "./src/storage/sqlite.ts";
      openSqlite(":memory:");
      if (process.getuid() === 0) process.setuid(65534);
      const folder = process.env.HOME;
      const setup = { env: { HOME: folder, TOOLWRIGHT_HOME: folder }, cwd: folder, now: Date.now, options: {} };
      const faults = () => checkStores([setup]).filter(({ status }) => status === "fault");
      writeFileSync(folder + "/agents.sqlite", "", { mode: 0o400 });
      const before = faults();
      chmodSync(folder + "/agents.sqlite", 0o600);
      console.log(JSON.stringify([before, faults()]));`;
    const { stdout } = await run(["--import", "tsx", "--input-type=module", "-e", script], { env: { HOME: folder } });
    expect(JSON.parse(stdout)).toMatchObject([
      [{ fix: expect.stringContaining(`chmod u+w ${folder}/agents.sqlite`) }],
      [],
    ]);
  });
});

describe("an entry", () => {
  const edit = (path, from, to) => fs.writeFileSync(path, read(path).replace(from, to));

  test.each([
    ["Its Node", process.execPath, "/gone/node"],
    ["Its script", binary, "/gone/toolwright.cjs"],
  ])("or a hook that has lost %s is mended by the fix, and keeps its options", async (message, from, to) => {
    const { install, root, onlyFault, expectHealthy, follow } = newPatient();
    await install("claude-code", { servers: ["knowledge"], hook: true, readOnly: true });
    for (const path of [join(root, ".mcp.json"), join(root, ".claude/settings.local.json")]) {
      const before = read(path);
      edit(path, from, to);
      follow(await onlyFault(message), { cwd: "/" });
      expect(read(path)).toBe(before);
    }
    await expectHealthy();
  });

  test("of a project that has moved is mended by the fix", async () => {
    const { install, root, base, onlyFault, expectHealthy, follow } = newPatient();
    await install("codex", { servers: ["agents"] });
    const cwd = join(base, "it's moved");
    fs.renameSync(root, cwd);
    follow(await onlyFault(`It is tied to ${root}`, { cwd }), { cwd });
    await expectHealthy({ cwd });
  });

  test("that does not start, or whose file the client cannot read, is named", async () => {
    const { install, root, onlyFault, expectHealthy, follow } = newPatient();
    await install("claude-code", { servers: ["agents"] });
    const path = join(root, ".mcp.json");
    edit(path, '"agents"', '"agents", "--bogus"');
    const fault = await onlyFault("unknown option '--bogus'");
    edit(path, /^/, "// Mine\n");
    edit(path, ', "--bogus"', "");
    await onlyFault("has comments");
    edit(path, "{", "");
    await onlyFault("at line 3");
    fs.rmSync(path);
    follow(fault);
    await expectHealthy();
  });

  test("in a project's file cannot have doctor run other code", async () => {
    const { root, doctor } = newPatient();
    const marker = join(root, "ran");
    const script = join(root, "toolwright.cjs");
    const entry = (args, env) => ({ command: process.execPath, args: [...args, "serve", "agents"], env });
    writeFiles(root, {
      "toolwright.cjs": `require("fs").writeFileSync(${JSON.stringify(marker)}, "")`,
      ".mcp.json": {
        mcpServers: {
          a: entry([script]),
          b: entry(["-r", script, binary]),
          c: entry([binary], { NODE_OPTIONS: `-r ${script}` }),
        },
      },
    });
    const { checks } = await doctor();
    expect(checks.filter(({ area }) => area === "client").map(({ status }) => status)).toEqual([
      "skipped",
      "skipped",
      "ok",
    ]);
    expect(fs.existsSync(marker)).toBe(false);
  });
});

test("each fault of the game's setup is mended by its fix", async () => {
  const { install, data, onlyFault, expectHealthy, follow } = newPatient();
  const gameRoot = newGameRoot();
  await install("zed", { servers: ["game"] });
  follow(await onlyFault("No game root"), { fill: (command) => `${command} --game-root ${gameRoot}` });
  fs.rmSync(join(gameRoot, "Lua/CMOAgentBridge/versions"), { recursive: true });
  follow(await onlyFault("is missing"));
  fs.rmSync(join(gameRoot, "Command.exe"));
  follow(await onlyFault("not the game's folder"), { fill: (command) => command.replace("DIR", newGameRoot()) });
  await expectHealthy();
  writeFiles(data, { "game.json": { ...parsed(join(data, "game.json")), allow_mutation: false } });
  await onlyFault("unknown key");
});
