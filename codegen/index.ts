export { buildProgram } from "./bundle/build.js";
export { generate } from "./generate.js";
export { AuthorError } from "./problems.js";
export { newProject } from "./scaffold/index.js";
export { watchManifests } from "./watch.js";
