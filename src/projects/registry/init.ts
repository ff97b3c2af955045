import { basename, join } from "node:path";
import { echo } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import {
  changeProject,
  type InputOf,
  type MachineHandlers,
  nameProject,
  type OutputOf,
  type ProjectCall,
  type ProjectHandlers,
} from "../call.js";
import { refreshIdentity } from "../contexts/identity.js";
import { addMissingContexts } from "../contexts/starting-content.js";
import { addMission } from "../missions/records.js";
import { namedFolder, requireFolder } from "../resolve.js";
import { addSprint } from "../sprints/records.js";
import { databasePath, hasDatabase } from "../store/paths.js";
import { addEntry } from "./registry.js";
import { addStarterFiles } from "./starter-files.js";

type Seeded = Omit<OutputOf<"project.init">, "cmosDirectory" | "databasePath" | "isNewProject" | "created">;

function seedIdentity(input: InputOf<"project.init">, { db, root, timestamp, warn }: ProjectCall): void {
  const storedId = db.metadata("project_id");
  if (storedId && input.projectId && input.projectId !== storedId) {
    throw errors.projectIdMismatch({
      message: `This folder already holds the project "${storedId}", not "${input.projectId}".`,
      suggestion: "Leave projectId out to keep the project as it is.",
      field: "projectId",
      currentState: storedId,
    });
  }
  const storedName = db.metadata("project_name");
  if (storedName && input.projectName && input.projectName !== storedName)
    warn(`The project keeps its name, "${echo(storedName)}".`);
  const values = {
    project_id: input.projectId ?? crypto.randomUUID(),
    project_name: input.projectName ?? basename(root),
    tracelab_project_id: input.tracelabProjectId,
    project_type: input.projectType,
    schema_version: "2.1",
    created_at: timestamp,
  };
  for (const [key, value] of Object.entries(values))
    if (value !== undefined && !db.metadata(key)) db.setMetadata(key, value);
}

/** Fills in what the database lacks. What is there stays, so `init` is safe to repeat. */
function seed(input: InputOf<"project.init">, call: ProjectCall): Seeded {
  const { db } = call;
  seedIdentity(input, call);
  addMissingContexts(db, call.now);
  refreshIdentity(call);
  const isNew = (table: string, id: string): boolean => {
    const absent = db.count(`${table} WHERE id = ?`, id) === 0;
    if (!absent) call.warn(`"${id}" exists already and was left as it is.`);
    return absent;
  };
  const { initialSprint: sprint, initialMissions } = input;
  const newSprint = sprint && isNew("sprints", sprint.id) ? sprint : undefined;
  if (newSprint) addSprint(call, { ...newSprint, sprintId: newSprint.id, startDate: call.timestamp.slice(0, 10) });
  const missionsCreated = initialMissions?.flatMap(({ id, ...mission }) => {
    if (!isNew("missions", id)) return [];
    addMission(call, { ...mission, missionId: id });
    return id;
  });
  const stored = (key: string): string => db.metadata(key) as string;
  return {
    projectId: stored("project_id"),
    projectName: stored("project_name"),
    schemaVersion: stored("schema_version"),
    sprintCreated: newSprint?.id,
    missionsCreated,
  };
}

export const initHandler = {
  "project.init": (input, call) => {
    const root = namedFolder(call.machine, input.projectRoot, "projectRoot");
    requireFolder(root, "projectRoot");
    nameProject(call, root, "explicit");
    const isNewProject = !hasDatabase(root);
    // Files cannot be rolled back, so whatever can refuse the call is tried before the first is written.
    const rehearsed = changeProject({ ...call, dryRun: true }, root, (project) => seed(input, project), true);
    call.machine.registry.read();

    const created = addStarterFiles(root, rehearsed.projectName, call.dryRun);
    const seeded = call.dryRun ? rehearsed : changeProject(call, root, (project) => seed(input, project), true);
    call.machine.registry.change(call, (file) =>
      addEntry(file, root, file.projects[root]?.name ?? seeded.projectName, call.timestamp),
    );
    if (isNewProject) created.files.push("cmos/db/cmos.sqlite");
    return { cmosDirectory: join(root, "cmos"), databasePath: databasePath(root), isNewProject, ...seeded, created };
  },
} satisfies Partial<MachineHandlers>;

export const tierHandler = {
  "project.update": ({ projectType }, { db }) => {
    db.setMetadata("project_type", projectType);
    return { updated: { project_type: projectType } };
  },
} satisfies Partial<ProjectHandlers>;
