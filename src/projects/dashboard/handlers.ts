import { handlers as backfill } from "./backfill.js";
import { handlers as clone } from "./clone.js";
import { handlers as inbox } from "./inbox.js";
import { handlers as keys } from "./keys.js";
import { handlers as login } from "./login.js";
import { handlers as mirror } from "./mirror.js";
import { handlers as sending } from "./sending.js";

export const handlers = { ...backfill, ...clone, ...inbox, ...keys, ...login, ...mirror, ...sending };
