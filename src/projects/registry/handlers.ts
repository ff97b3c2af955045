import { basename } from "node:path";
import { echo, isToolError, leadingItems, preview, replyBytes } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { RegistryCheck } from "../../../generated/projects/types.js";
import { statIfThere } from "../../storage/files.js";
import { realPath } from "../../storage/roots.js";
import {
  type Call,
  changeProject,
  type MachineHandlers,
  nameProject,
  type OutputOf,
  readProject,
  requireProject,
} from "../call.js";
import { namedFolder } from "../resolve.js";
import { missionState, naturalOrder } from "../store/expressions.js";
import { hasDatabase } from "../store/paths.js";
import { addEntry, type RegistryFile, removeEntry } from "./registry.js";

type SweepItem = OutputOf<"project.sweep">["items"][number];

const validationBytes = 4500;

const statusMessages = {
  active: "The database is there.",
  stale: "The folder has no database.",
  missing: "The folder does not exist.",
};

function entries(file: RegistryFile): { projectRoot: string; name: string }[] {
  return Object.entries(file.projects).map(([projectRoot, entry]) => ({
    projectRoot,
    name: String(entry.name ?? basename(projectRoot)),
  }));
}

/** The registry's own spelling of a folder that it holds. */
function registeredAs(file: RegistryFile, root: string): string | undefined {
  const roots = Object.keys(file.projects);
  return roots.find((each) => each === root) ?? roots.find((each) => realPath(each) === realPath(root));
}

function check(file: RegistryFile): Omit<RegistryCheck, "pruned"> {
  const validations = entries(file).map((entry): RegistryCheck["validations"][number] => {
    const absent = statIfThere(entry.projectRoot) ? "stale" : "missing";
    const status = hasDatabase(entry.projectRoot) ? "active" : absent;
    return { ...entry, status, message: statusMessages[status] };
  });
  const count = (wanted: string): number => validations.filter(({ status }) => status === wanted).length;
  return {
    validations,
    summary: { total: validations.length, active: count("active"), stale: count("stale"), missing: count("missing") },
  };
}

/** The projects that need attention come first, and `summary` counts all. */
function bounded({ validations, summary }: Omit<RegistryCheck, "pruned">): Omit<RegistryCheck, "pruned"> {
  const inOrder = validations.toSorted((a, b) => Number(a.status === "active") - Number(b.status === "active"));
  return { validations: leadingItems(inOrder, validationBytes), summary };
}

function validate(call: Call, prune: boolean): RegistryCheck {
  return call.machine.registry.change(call, (file) => {
    const found = check(file);
    const pruned = found.validations
      .filter(({ status }) => prune && status !== "active")
      .map(({ projectRoot }) => projectRoot);
    for (const root of pruned) removeEntry(file, root, call.timestamp);
    return { ...bounded(found), pruned };
  });
}

function openWork(call: Call, project: string, projectRoot: string): SweepItem[] {
  const rows = readProject(call, projectRoot, ({ db }) => [
    ...db.all<SweepItem>(
      `SELECT 'mission' AS itemType, id, name, status, sprint_id AS sprintId FROM missions
       WHERE ${missionState()} IN ('In Progress', 'Current', 'Blocked', 'Queued') ORDER BY ${missionState()} = 'Queued', ${naturalOrder("id")}`,
    ),
    ...db.all<SweepItem>(
      "SELECT 'session' AS itemType, id, title AS name, status, sprint_id AS sprintId FROM sessions WHERE lower(status) = 'active'",
    ),
  ]);
  return rows.map((row) => ({ ...row, project, projectRoot, name: preview(row.name, 100) }));
}

export const registryHandlers = {
  "project.register": ({ name: givenName, setAsDefault }, call) => {
    const root = requireProject(call);
    const { registry } = call.machine;
    const known = registry.read();
    const projectRoot = registeredAs(known, root) ?? root;
    const name = givenName ?? known.projects[projectRoot]?.name ?? basename(root);
    const metadataRepaired = changeProject(call, root, ({ db }) => {
      const blanks = Object.entries({
        project_id: name.trim().toLowerCase().replace(/\s+/g, "-"),
        project_name: name,
      }).filter(([key]) => !db.metadata(key));
      for (const [key, value] of blanks) db.setMetadata(key, value);
      return blanks.length > 0;
    });
    return registry.change(call, (file) => {
      const wasAlreadyRegistered = Object.hasOwn(file.projects, projectRoot);
      const { registeredAt } = addEntry(file, projectRoot, name, call.timestamp);
      if (setAsDefault) file.defaultProject = projectRoot;
      const isDefault = file.defaultProject === projectRoot;
      const message = `Registered ${name}${isDefault ? " as the default project" : ""}.`;
      return { projectRoot, name, isDefault, wasAlreadyRegistered, registeredAt, metadataRepaired, message };
    });
  },

  "project.list": ({ validate, prune, offset }, { machine, warn }) => {
    if (prune) warn('Listing never changes the registry. To prune, call cmos_project(action="prune").');
    const file = machine.registry.read();
    const projects = entries(file).map((entry) => ({
      ...entry,
      isDefault: file.defaultProject === entry.projectRoot,
      dbExists: hasDatabase(entry.projectRoot),
      registeredAt: file.projects[entry.projectRoot]?.registeredAt ?? null,
      lastAccessedAt: file.projects[entry.projectRoot]?.lastAccessedAt ?? null,
    }));
    const missingCount = projects.filter(({ dbExists }) => !dbExists).length;
    const shown = leadingItems(projects.slice(offset), validate ? validationBytes : replyBytes - 1000);
    return {
      projects: shown,
      hasMore: offset + shown.length < projects.length,
      missingCount,
      summary: { total: projects.length },
      registryPath: machine.registry.path,
      ...(validate && bounded(check(file))),
    };
  },

  "project.unregister": (input, call) => {
    const named = namedFolder(call.machine, input.projectRoot, "projectRoot");
    const result = call.machine.registry.change(call, (file) => {
      const projectRoot = registeredAs(file, named);
      if (projectRoot === undefined) {
        const suggestion = 'See the registered ones with cmos_project(action="list").';
        throw errors.missionNotFound({
          missionId: named,
          message: `${echo(named)} is not on the registry.`,
          suggestion,
          field: "projectRoot",
        });
      }
      const wasDefault = file.defaultProject === projectRoot;
      removeEntry(file, projectRoot, call.timestamp);
      return { projectRoot, wasDefault, message: "Taken off the registry. The project's files are untouched." };
    });
    nameProject(call, result.projectRoot, "explicit");
    return result;
  },

  "project.validate": ({ prune }, call) => validate(call, prune === true),

  "project.prune": (_input, call) => validate(call, true),

  "project.sweep": ({ instances, statusFilter, itemType }, call) => {
    const among = (wanted: string[] | undefined, ...values: string[]): boolean =>
      !wanted?.length || wanted.some((each) => values.some((value) => value.toLowerCase() === each.toLowerCase()));
    const projects = entries(call.machine.registry.read()).filter(
      ({ name, projectRoot }) => among(instances, name, projectRoot) && hasDatabase(projectRoot),
    );
    const found = projects.flatMap(({ name, projectRoot }) => {
      try {
        return openWork(call, name, projectRoot);
      } catch (error) {
        if (!isToolError(error)) throw error;
        call.warn(`Skipped ${name}: ${error.message}`);
        return [];
      }
    });
    const matching = found.filter(
      (item) => among(statusFilter, item.status) && (itemType ?? item.itemType) === item.itemType,
    );
    const items = leadingItems(matching, replyBytes - 1000);
    return {
      items,
      totalCount: matching.length,
      hasMore: items.length < matching.length,
      projectsSwept: projects.length,
    };
  },
} satisfies Partial<MachineHandlers>;
