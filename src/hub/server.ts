import { defineServer } from "../../generated/hub/handlers.js";

export default defineServer({ setup: () => ({}), handlers: { health: () => ({ ok: true }) } });
