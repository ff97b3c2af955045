import { defineServer } from "../../generated/projects/handlers.js";
import { inProject, onMachine } from "./call.js";
import { statusHandler } from "./dashboard/account.js";
import { Machine } from "./machine.js";
import { dependencyHandlers } from "./missions/dependencies.js";
import { missionHandlers } from "./missions/handlers.js";
import { transitionHandlers } from "./missions/transitions.js";
import { onboardingHandlers } from "./onboarding/handlers.js";
import { registryHandlers } from "./registry/handlers.js";
import { initHandler, tierHandler } from "./registry/init.js";
import { sessionHandlers } from "./sessions/handlers.js";
import { sprintCompletion } from "./sprints/complete.js";
import { sprintHandlers } from "./sprints/handlers.js";

export default defineServer({
  setup: (environment) => ({ machine: new Machine(environment) }),
  close: ({ machine }) => machine.close(),
  handlers: {
    ...onMachine({ ...initHandler, ...registryHandlers, ...onboardingHandlers }),
    ...inProject({ ...tierHandler, ...statusHandler, ...sessionHandlers }),
    ...inProject({ ...sprintHandlers, ...sprintCompletion }),
    ...inProject({ ...missionHandlers, ...dependencyHandlers, ...transitionHandlers }),
  },
});
