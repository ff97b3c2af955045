import type { Skill } from "../../../generated/agents/types.js";
import type { Call } from "../call.js";
import { toRecord } from "../store/columns.js";
import { findRow, notFound, type Row, rowsOf } from "../store/rows.js";
import { builtInSkills } from "./built-in.js";

type Bindings = Map<string, Row<"skillBindings">>;

async function bindingsOf({ db, workspace }: Call): Promise<Bindings> {
  return new Map(
    (await db.selectFrom("skillBindings").selectAll().where("workspace", "=", workspace).execute()).map((row) => [
      row.skillId,
      row,
    ]),
  );
}

/** A built-in skill is enabled until a binding says otherwise. A user skill needs a binding, and must be active. */
function withBinding(skill: Omit<Skill, "bound" | "enabled">, bindings: Bindings): Skill {
  const binding = bindings.get(skill.id);
  const enabled = skill.status === "active" && (binding ? binding.enabled === 1 : skill.source === "builtin");
  return {
    ...skill,
    bound: binding !== undefined || skill.source === "builtin",
    enabled,
    config: binding?.config ? JSON.parse(binding.config) : undefined,
  };
}

const builtIns = builtInSkills.map(
  (skill) => ({ id: skill.slug, ...skill, source: "builtin", status: "active" }) as const,
);

const userSkill = (row: object): Omit<Skill, "bound" | "enabled"> => ({ ...toRecord<Skill>(row), source: "user" });

/** Without their instructions. Built-in ones first, then oldest first, so that a position is a stable cursor. */
export async function allSkills(call: Call): Promise<Skill[]> {
  const rows = await rowsOf(call, "skills")
    .clearSelect()
    .select(["id", "slug", "name", "description", "triggerRules", "category", "status"])
    .orderBy("seq")
    .execute();
  const bindings = await bindingsOf(call);
  return [...builtIns.map(({ instructions: _instructions, ...skill }) => skill), ...rows.map(userSkill)].map((skill) =>
    withBinding(skill, bindings),
  );
}

export async function findSkill(call: Call, idOrSlug: string, source?: Skill["source"]): Promise<Skill | undefined> {
  const builtIn = source === "user" ? undefined : builtIns.find(({ slug }) => slug === idOrSlug);
  const row = builtIn || source === "builtin" ? undefined : await findRow(call, "skills", idOrSlug, "slug");
  const skill = builtIn ?? (row && userSkill(row));
  return skill && withBinding(skill, await bindingsOf(call));
}

export async function requireSkill(call: Call, idOrSlug: string, source?: Skill["source"]): Promise<Skill> {
  const skill = await findSkill(call, idOrSlug, source);
  if (skill === undefined) throw notFound(call, "skills", idOrSlug, "skillId");
  return skill;
}
