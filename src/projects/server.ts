import { defineServer } from "../../generated/projects/handlers.js";
import { snapshotHandler } from "./backups/handlers.js";
import { restoreHandler } from "./backups/restore.js";
import { inProject, onMachine } from "./call.js";
import { contextHandlers } from "./contexts/handlers.js";
import { updateHandler } from "./contexts/update.js";
import { viewHandler } from "./contexts/view.js";
import { statusHandler } from "./dashboard/account.js";
import { remoteHandlers } from "./dashboard/on-demand.js";
import { Machine } from "./machine.js";
import { dependencyHandlers } from "./missions/dependencies.js";
import { graphHandler } from "./missions/graph.js";
import { missionHandlers } from "./missions/handlers.js";
import { historyHandler } from "./missions/history.js";
import { transitionHandlers } from "./missions/transitions.js";
import { onboardingHandlers } from "./onboarding/handlers.js";
import { constraintHandler } from "./records/constraints.js";
import { decisionHandlers } from "./records/decisions.js";
import { feedbackHandlers } from "./records/feedback.js";
import { learningHandlers } from "./records/learnings.js";
import { nextStepHandler } from "./records/next-steps.js";
import { reviewHandler } from "./records/review.js";
import { registryHandlers } from "./registry/handlers.js";
import { initHandler, tierHandler } from "./registry/init.js";
import { searchHandler } from "./search/handler.js";
import { sessionHandlers } from "./sessions/handlers.js";
import { analyticsHandler } from "./sprints/analytics.js";
import { boardHandler } from "./sprints/board.js";
import { sprintCompletion } from "./sprints/complete.js";
import { sprintHandlers } from "./sprints/handlers.js";
import { retroHandler } from "./sprints/retro.js";
import { healthHandler } from "./store/health.js";

export default defineServer({
  setup: (environment) => ({ machine: new Machine(environment) }),
  close: ({ machine }) => machine.close(),
  handlers: {
    // First, so that every other handler takes the place of its entry.
    ...onMachine(remoteHandlers),
    ...onMachine({ ...initHandler, ...registryHandlers, ...onboardingHandlers }),
    ...onMachine({ ...snapshotHandler, ...restoreHandler }),
    ...inProject({ ...tierHandler, ...statusHandler, ...healthHandler, ...sessionHandlers }),
    ...inProject({ ...sprintHandlers, ...sprintCompletion, ...retroHandler, ...analyticsHandler }),
    ...inProject({ ...viewHandler, ...updateHandler, ...contextHandlers, ...searchHandler }),
    ...inProject({ ...decisionHandlers, ...reviewHandler, ...learningHandlers }),
    ...inProject({ ...nextStepHandler, ...constraintHandler, ...feedbackHandlers }),
    ...inProject({ ...missionHandlers, ...dependencyHandlers, ...transitionHandlers }),
    ...inProject({ ...boardHandler, ...graphHandler, ...historyHandler }),
  },
});
