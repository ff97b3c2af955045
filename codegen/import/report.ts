const headings = {
  skipped: "Skipped",
  omitted: "Left out of a tool",
  unchecked: "No longer checked before the call",
  renamed: "Renamed",
  repaired: "Repaired",
  listed: "Shortened in tools/list (the whole schema still validates)",
};

export type NoteKind = keyof typeof headings;
/** Records a change to one operation or type. */
export type Note = (kind: NoteKind, what: string) => void;

/** One operation cannot be imported. The others go on. */
export class Skip extends Error {}

const plain = (text: string): string => text.replace(/\s+/g, " ").replaceAll("<", "&lt;");

/** Every way in which the manifests differ from their source. */
export class Report {
  private readonly sections = new Map<string, Map<string, Set<string>>>();

  about(subject: string): Note {
    return (kind, what) => {
      this.sections.getOrInsert(kind, new Map()).getOrInsert(what, new Set()).add(subject);
    };
  }

  count(kind: NoteKind): number {
    return [...(this.sections.get(kind)?.values() ?? [])].reduce((sum, subjects) => sum + subjects.size, 0);
  }

  /** The lines of a section. Subjects with the same note share a line. */
  lines(kind: string): string[] {
    return [...(this.sections.get(kind) ?? [])].map(([what, subjects]) => {
      const names = [...subjects].map((subject) => `\`${subject.replace(/[`\s]+/g, " ")}\``);
      return `- ${names.join(", ")}: ${plain(what)}`;
    });
  }

  toMarkdown(summary: string): string {
    const sections = Object.entries(headings).flatMap(([kind, heading]) =>
      this.sections.has(kind) ? [`## ${heading}`, this.lines(kind).join("\n")] : [],
    );
    return `${["# Import report", plain(summary), ...sections].join("\n\n")}\n`;
  }
}
