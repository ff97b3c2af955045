/** Goals, projects and contacts. */
import { sql } from "kysely";
import { errors } from "../../../generated/agents/errors.js";
import type { Contact, Goal, Project } from "../../../generated/agents/types.js";
import type { Call, WorkspaceHandlers } from "../call.js";
import { toColumns, toRecord } from "../store/columns.js";
import { checkLinks, insertRow, matching, pageOf, previewed, requireRow, rowsOf, updateRow } from "../store/rows.js";

type Table = "goals" | "projects" | "contacts";

async function list<Shown extends object>(
  call: Call,
  table: Table,
  query: object,
  page: { limit: number; cursor?: string },
  one: [string | undefined, string],
  texts: (keyof Shown)[],
) {
  const [id, field] = one;
  if (id !== undefined)
    return { items: [toRecord<Shown>(await requireRow(call, table, id, field))], nextCursor: undefined };
  return pageOf(query, page, (rows) => previewed(rows.map(toRecord<Shown>), texts));
}

async function update<Shown>(call: Call, table: Table, id: string, field: string, fields: object): Promise<Shown> {
  const row = await requireRow(call, table, id, field);
  return toRecord(await updateRow(call, table, row, toColumns(fields, row)));
}

export const directoryHandlers = {
  listGoals: async ({ status, goalId, ...page }, call) => {
    const { items, nextCursor } = await list<Goal>(
      call,
      "goals",
      matching(rowsOf(call, "goals"), { status }),
      page,
      [goalId, "goalId"],
      ["title", "description"],
    );
    return { goals: items, nextCursor };
  },

  updateGoal: async ({ slug: _slug, goalId, ...fields }, call) => {
    await checkLinks(call, fields);
    if (goalId !== undefined) return update(call, "goals", goalId, "goalId", fields);
    if (fields.title === undefined) {
      throw errors.invalidArgument({
        message: 'A new goal needs a "title".',
        suggestion: 'Add one, or give the "goalId" of the goal to change.',
        field: "title",
      });
    }
    return toRecord(await insertRow(call, "goals", { status: "active", ...toColumns(fields) }));
  },

  getProjects: async ({ status, projectId, ...page }, call) => {
    const query = matching(rowsOf(call, "projects"), { status });
    const { items, nextCursor } = await list<Project>(
      call,
      "projects",
      query,
      page,
      [projectId, "projectId"],
      ["name", "description"],
    );
    return { projects: items, nextCursor };
  },

  createProject: async ({ slug: _slug, ...fields }, call) =>
    toRecord(await insertRow(call, "projects", { status: "active", ...toColumns(fields) })),

  updateProject: ({ slug: _slug, projectId, ...fields }, call) =>
    update(call, "projects", projectId, "projectId", fields),

  getContacts: async ({ query: text, contactId, ...page }, call) => {
    const searched = sql`lower(concat_ws(' ', "name", "role", "organization", "email"))`;
    const pattern = `%${text?.replace(/[\\%_]/g, "\\$&")}%`;
    const query = rowsOf(call, "contacts").$if(text !== undefined, (all) =>
      all.where(sql<boolean>`${searched} like lower(${pattern}) escape '\\'`),
    );
    const { items, nextCursor } = await list<Contact>(
      call,
      "contacts",
      query,
      page,
      [contactId, "contactId"],
      ["name", "notes", "role", "organization"],
    );
    return { contacts: items, nextCursor };
  },

  createContact: async ({ slug: _slug, ...fields }, call) =>
    toRecord(await insertRow(call, "contacts", toColumns(fields))),

  updateContact: ({ slug: _slug, contactId, ...fields }, call) =>
    update(call, "contacts", contactId, "contactId", fields),
} satisfies Partial<WorkspaceHandlers>;
