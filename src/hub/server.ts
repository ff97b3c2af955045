import { defineServer } from "../../generated/hub/handlers.js";
import { authenticate } from "./accounts/authenticate.js";
import { deviceHandlers } from "./accounts/device.js";
import { keyHandlers } from "./accounts/key-handlers.js";
import { signInHandlers } from "./accounts/sign-in.js";
import { adminHandlers } from "./admin.js";
import type { Services } from "./call.js";
import { messageHandlers } from "./messages/handlers.js";
import { projectHandlers } from "./projects/handlers.js";
import { chooseDatabase, hubStore } from "./store.js";
import { syncHandlers } from "./sync/handlers.js";
import { stateHandlers } from "./sync/state.js";
import { sharingHandlers } from "./workspaces/sharing.js";

export default defineServer({
  setup: async (environment): Promise<Services> => ({
    environment,
    store: hubStore(await chooseDatabase(environment)),
  }),
  close: ({ store }) => store.close(),
  authenticate,
  handlers: {
    ...signInHandlers,
    ...keyHandlers,
    ...deviceHandlers,
    ...sharingHandlers,
    ...adminHandlers,
    ...projectHandlers,
    ...syncHandlers,
    ...stateHandlers,
    ...messageHandlers,
    health: async (_input, { store }) => {
      await store.transaction("query", (db) => db.selectFrom("users").select("id").limit(1).execute());
      return { ok: true };
    },
  },
});
