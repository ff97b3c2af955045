import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { indexPath } from "../../src/knowledge/index/store.js";
import { newDice, patient, scaled } from "../fuzz/campaign.js";
import { writeFiles } from "../support/files.js";
import { clientOn, git, newMachine, newProject } from "../support/knowledge.js";
import { withDatabase } from "../support/projects.js";

const indexed = (root) =>
  withDatabase(indexPath(root), (db) => db.prepare("SELECT path, hash, skipped FROM entries ORDER BY path").all());

test("after any changes to a tree, a running server's index is what a new one would be", patient, async () => {
  const dice = newDice();
  const machine = newMachine({ "a/b.ts": "export {};" });
  const { root } = machine;
  git(machine, "init");
  const client = clientOn(machine);
  const folder = () => join(root, ...dice.several(2, () => dice.pick(["a", "a", "a0", "b.ts", "node_modules"])));
  const place = () => join(folder(), dice.pick(["a", "a0", "a.ts", "b.ts", "c.log", ".env"]));
  const write = (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  };
  const edit = () => write(place(), `export const n = ${dice.below(1e9)};`);
  const changes = [
    ...[edit, edit, edit, edit, edit],
    () => rmSync(place(), { recursive: true }),
    () => renameSync(place(), place()),
    () => symlinkSync(root, place()),
    () => write(join(folder(), ".gitignore"), dice.pick(["", "*.log", "a/", "*.ts\n!b.ts", "/a0"])),
    () => write(join(folder(), "a", dice.pick(["pyvenv.cfg", ".git"])), ""),
    () => rmSync(join(folder(), "a", dice.pick(["pyvenv.cfg", ".git", ".gitignore"]))),
  ];
  await client.entities({ q: "n" });
  let most = 0;
  for (let round = 0; round < scaled(120); round++) {
    for (const change of dice.several(5, () => dice.pick(changes))) {
      try {
        change();
      } catch (error) {
        if (error.syscall === undefined && !/^ERR_FS/.test(error.code)) throw error;
      }
    }
    await client.entities({ q: "n" });
    const copy = newMachine();
    for (const name of readdirSync(root).filter((each) => each !== ".toolwright"))
      cpSync(join(root, name), join(copy.root, name), { recursive: true, verbatimSymlinks: true });
    const fresh = clientOn(copy);
    await fresh.indexProject();
    await fresh.close();
    expect(indexed(root), `round ${round}`).toEqual(indexed(copy.root));
    most = Math.max(most, indexed(root).length);
  }
  expect(most).toBeGreaterThan(10);
});

test("names and imports follow files that come and go, also when another process indexes them", async () => {
  const project = newProject({ "main.ts": 'import { pay } from "./billing/pay.js";\n' });
  const { client, root } = project;
  const named = async (q) => (await client.entities({ q, min_similarity: 1 })).results.map(({ location }) => location);
  const imports = async () => (await client.question({ question: "What does main.ts import?" })).summary;
  expect(await named("billing")).toEqual([]);
  expect(await imports()).not.toContain("billing/pay.ts");

  writeFiles(root, { "billing/pay.ts": "export function chargeCard() {}\n" });
  await clientOn(project).indexProject();
  expect([await named("billing"), await named("chargeCard")]).toEqual([["billing/"], ["billing/pay.ts:1"]]);
  expect(await imports()).toContain("billing/pay.ts");

  rmSync(join(root, "billing"), { recursive: true });
  expect([await named("billing"), await named("chargeCard"), await named("pay")]).toEqual([[], [], []]);
  expect(await imports()).not.toContain("billing/pay.ts");
});
