import { issueKey } from "../accounts/keys.js";
import { asCaller, type HubHandlers } from "../call.js";
import { receiveUpload } from "../sync/upload.js";
import { addProject, addressOf, copyOf, directory, findRegistered, ownProjects, withSyncState } from "./registry.js";

export const projectHandlers = {
  projectRegister: ({ projectName, force }, context) =>
    receiveUpload(context, {
      force,
      find: (call, sourceId) => findRegistered(call.db, call, projectName, sourceId),
      add: (call, sourceId) => addProject(call, projectName, sourceId),
      answer: async ({ db, now, userId, username, keyId, projectId }, { project, counts, isNew, ...uploaded }) => {
        const { id, slug } = project;
        // A project that began with events has had no key yet.
        const hadKey =
          projectId !== null ||
          (await db
            .selectFrom("keys")
            .select("id")
            .where("userId", "=", userId)
            .where("projectId", "=", id)
            .executeTakeFirst());
        const key = hadKey
          ? { keyRotated: false }
          : await issueKey(db, now, {
              userId,
              label: `project ${slug}`,
              issuedVia: "registration_auto",
              projectId: id,
              projectSlug: slug,
              parentKeyId: keyId,
            });
        if (!isNew) context.response.status = 200;
        return {
          slug,
          projectId: id,
          address: addressOf(username, slug),
          owner: username,
          reregistered: !isNew,
          backfill: { counts },
          ...uploaded,
          ...key,
        };
      },
    }),

  projectList: (_input, context) =>
    asCaller(context, async (call) => {
      const projects = [];
      for (const project of await ownProjects(call.db, call).orderBy("slug").execute())
        projects.push(withSyncState(project, await copyOf(call.db, project), call.username));
      return { projects, totalCount: projects.length };
    }),

  projectDirectory: async (_input, context) => {
    const projects = await asCaller(context, directory);
    return { projects, totalCount: projects.length };
  },
} satisfies Partial<HubHandlers>;
