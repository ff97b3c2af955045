import { defineServer } from "../../generated/game/handlers.js";

export default defineServer({ setup: () => ({}), handlers: { bridgeStatus: () => ({ ready: false }) } });
