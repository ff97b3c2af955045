import { defineServer } from "../../generated/hub/handlers.js";
import { authenticate } from "./accounts/authenticate.js";
import type { Services } from "./call.js";
import { chooseDatabase, hubStore } from "./store.js";

export default defineServer({
  setup: async (environment): Promise<Services> => ({
    environment,
    store: hubStore(await chooseDatabase(environment)),
  }),
  close: ({ store }) => store.close(),
  authenticate,
  handlers: {
    health: async (_input, { store }) => {
      await store.transaction("bare", (db) => db.selectFrom("users").select("id").limit(1).execute());
      return { ok: true };
    },
  },
});
