import Handlebars from "handlebars";
import { readPackageFile } from "./package-files.js";

/** Fills `codegen/templates/NAME.hbs`. The helpers `text` and `cell` keep a value as text in Markdown. */
export function renderTemplate(name: string, view: object): string {
  const handlebars = Handlebars.create();
  const escapeText = (text: string): string => text.replace(/`[^`]*`|</g, (part) => (part === "<" ? "&lt;" : part));
  handlebars.registerHelper("text", escapeText);
  handlebars.registerHelper("cell", (text = "") =>
    escapeText(text)
      .replaceAll("|", "\\|")
      .replace(/\s*\n\s*/g, " "),
  );
  const template = readPackageFile(`codegen/templates/${name}.hbs`).replaceAll("\r\n", "\n");
  return handlebars.compile(template, { noEscape: true })(view);
}
