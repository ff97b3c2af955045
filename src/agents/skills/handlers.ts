import { leadingItems, preview, replyBytes } from "toolwright/runtime";
import { errors } from "../../../generated/agents/errors.js";
import type { Skill } from "../../../generated/agents/types.js";
import type { Call, WorkspaceHandlers } from "../call.js";
import { slugOf, toColumns } from "../store/columns.js";
import { insertRow, previewed, requireRow, rowsOf, updateRow } from "../store/rows.js";
import type { ParsedSkill } from "./parse.js";
import { allSkills, findSkill, requireSkill } from "./records.js";

const withoutInstructions = ({ instructions: _instructions, ...skill }: Skill): Skill => skill;

const listed = (skills: Skill[]): Skill[] =>
  leadingItems(previewed(skills.map(withoutInstructions), ["description", "triggerRules"]), replyBytes - 300);

/** Adds a user skill. The same skill again changes nothing, and another under its slug needs `replace`. */
async function addSkill(
  call: Call,
  fields: ParsedSkill & Pick<Skill, "status">,
  replace = false,
): Promise<{ skill: Skill; changed: boolean }> {
  const slug = slugOf(fields.slug ?? fields.name);
  const existing = await findSkill(call, slug);
  if (existing === undefined)
    return {
      skill: await requireSkill(call, (await insertRow(call, "skills", toColumns({ ...fields, slug }))).id),
      changed: true,
    };
  const isSame = (["name", "description", "instructions"] as const).every(
    (field) => existing[field] === (fields[field] || undefined),
  );
  if (isSame) return { skill: existing, changed: false };
  if (!replace || existing.source === "builtin") {
    const suggestion =
      "Give it another name, or change the existing user skill: by agent_os_update_skill, or by importing with replace.";
    throw errors.keyConflict({ key: slug, kind: "skill", suggestion, details: { existing: listed([existing])[0] } });
  }
  // New text from outside is a draft again, whatever was decided about the old.
  await call.db
    .deleteFrom("skillBindings")
    .where("workspace", "=", call.workspace)
    .where("skillId", "=", existing.id)
    .execute();
  const cleared = { description: null, category: null, triggerRules: null, metadata: null };
  await updateRow(call, "skills", await requireRow(call, "skills", existing.id, "skillId"), {
    ...cleared,
    ...toColumns({ ...fields, slug }),
  });
  return { skill: await requireSkill(call, existing.id), changed: true };
}

export const skillHandlers = {
  listSkills: async ({ source, status, enabled, limit, cursor }, call) => {
    const all = await allSkills(call);
    const wanted = all.slice(Number(cursor ?? 0)).filter((skill) =>
      [
        [source, skill.source],
        [status, skill.status],
        [enabled, skill.enabled],
      ].every(([filter, value]) => (filter ?? value) === value),
    );
    const skills = listed(wanted.slice(0, limit));
    const next = wanted[skills.length];
    return { skills, nextCursor: next && String(all.indexOf(next)) };
  },

  getSkill: async ({ skillId, source }, call) => {
    const skill = await requireSkill(call, skillId, source);
    const lessons = await rowsOf(call, "memories")
      .where("skillId", "=", skill.id)
      .where("supersededBy", "is", null)
      .orderBy("seq", "desc")
      .limit(10)
      .execute();
    return { ...skill, lessons: lessons.map(({ key, content }) => ({ key, content: preview(content, 300) })) };
  },

  createSkill: async ({ slug: _slug, skillSlug, status = "active", ...fields }, call) =>
    withoutInstructions((await addSkill(call, { ...fields, slug: skillSlug, status })).skill),

  updateSkill: async ({ slug: _slug, skillId, ...fields }, call) => {
    const { id, source } = await requireSkill(call, skillId);
    if (source === "builtin") throw errors.skillReadOnly({ skillId });
    await updateRow(call, "skills", await requireRow(call, "skills", id, "skillId"), toColumns(fields));
    return withoutInstructions(await requireSkill(call, id));
  },

  importSkills: async ({ skills: files, replace }, call) => {
    const { parseSkills, UnreadableSkill } = await import("./parse.js");
    const parsed = files.flatMap(({ content, name }, index) => {
      try {
        return parseSkills(content, name);
      } catch (error) {
        if (!(error instanceof UnreadableSkill)) throw error;
        throw errors.skillUnreadable({
          message: `skills[${index}] is not a skill: ${error.message}.`,
          field: `skills[${index}].content`,
        });
      }
    });
    const results = [];
    for (const skill of parsed) results.push(await addSkill(call, { ...skill, status: "draft" }, replace));
    const imported = results.filter(({ changed }) => changed).length;
    return { imported, unchanged: results.length - imported, skills: listed(results.map(({ skill }) => skill)) };
  },

  bindSkill: async ({ skillId, enabled, config }, call) => {
    const { id, status } = await requireSkill(call, skillId);
    const values = { enabled: Number(enabled), ...toColumns({ config }) };
    await call.db
      .insertInto("skillBindings")
      .values({ workspace: call.workspace, skillId: id, ...values })
      .onConflict((conflict) => conflict.columns(["workspace", "skillId"]).doUpdateSet(values))
      .execute();
    if (enabled && status !== "active")
      await updateRow(call, "skills", await requireRow(call, "skills", id, "skillId"), { status: "active" });
    return withoutInstructions(await requireSkill(call, id));
  },
} satisfies Partial<WorkspaceHandlers>;
