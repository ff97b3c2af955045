import type { Page } from "../pages.js";
import { boardPages } from "./board.js";
import { chartsPage } from "./charts.js";
import { listPage } from "./list.js";
import { messagePages } from "./messages.js";
import { missionPage } from "./mission.js";
import { recordPages } from "./record.js";
import { decisions, learnings } from "./record-kinds.js";
import { recordListPage } from "./record-list.js";
import { sessionPages } from "./sessions.js";
import { syncPage } from "./sync.js";

export const projectPages: Page[] = [
  listPage,
  ...boardPages,
  missionPage,
  ...[decisions, learnings].flatMap((kind) => [recordListPage(kind), ...recordPages(kind)]),
  ...sessionPages,
  chartsPage,
  syncPage,
  ...messagePages,
];
