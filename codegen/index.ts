export { buildProgram } from "./bundle/build.js";
export { generate } from "./generate.js";
export { AuthorError } from "./problems.js";
