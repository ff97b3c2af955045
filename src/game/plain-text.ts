export const looksLikeHtml = (text: string): boolean => /<\/?[a-z][a-z\d]*(\s[^<>]*)?\/?>/i.test(text);

/** Briefings and messages are HTML, or plain text whose line breaks matter. */
export async function plainText(text: string): Promise<string> {
  if (!looksLikeHtml(text)) return text.replace(/\r\n?/g, "\n").trim();
  const { convert } = await import("html-to-text");
  const unchangedCase = ["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({
    selector,
    options: { uppercase: false },
  }));
  return convert(text, {
    wordwrap: false,
    limits: { maxDepth: 200 },
    selectors: [
      ...unchangedCase,
      { selector: "img", format: "skip" },
      { selector: "a", options: { ignoreHref: true } },
      { selector: "table", format: "dataTable", options: { uppercaseHeaderCells: false } },
    ],
  }).trim();
}
