// Generated from manifests/knowledge/. Change the manifest, then run `toolwright generate`.

export interface Citation {
  canonical_id: string;
  name: string;
  /** As path:line */
  location: string;
  relevance: number;
}

export interface Depth {
  /** Sets the default of max_tokens: 800 or 2000. Default concise. */
  detail_level?: "concise" | "detailed";
  /** The most that the text may take, at 4 bytes a token. 100 to 16000. */
  max_tokens?: MaxTokens;
}

export interface IndexRun {
  mode: string;
  file_count: number;
  /** Files that are in the index */
  indexed_count: number;
  error_count: number;
  skipped_count: number;
  /** Files that this run read anew */
  upserts: number;
  deletes: number;
  renames: number;
  duration_ms: number;
  errors: {
    file: string;
    error: string;
  }[];
  /** A folder that was not entered counts once */
  skipped: {
    reason: string;
    count: number;
    examples: string[];
  }[];
  warnings?: string[];
}

/** The most that the text may take, at 4 bytes a token. 100 to 16000. */
export type MaxTokens = number;

export interface Method {
  /** What made this: lexical, extractive, graph, embeddings, or a chat model */
  method: string;
  warnings?: string[];
}

/** Plain words or identifiers; nothing in it is syntax. At most 20000 characters. */
export type Query = string;

export interface Seen {
  /** Hits that this window was given before */
  seen?: {
    canonical_ids: string[];
    /** As path:line */
    location: string;
  }[];
  seen_omitted?: number;
}

/** Names a conversation, so that it is not given the same thing twice. Over MCP the connection is one. At most 200 characters. */
export type Window = string;

export interface Traits {
  /** Input fields that the copass command of the same name takes */
  copass?: string[];
}

/** Find where something is: a short ranked menu of files and notes. Start here. */
export interface DiscoverInput {
  /** Plain words or identifiers; nothing in it is syntax. At most 20000 characters. */
  query: Query;
  /** The most items to give. 1 to 50; default 5. */
  limit?: number;
  /** Names a conversation, so that it is not given the same thing twice. Over MCP the connection is one. At most 200 characters. */
  window?: Window;
  /** The project's folder. By default the nearest root above the working directory */
  project_root?: string;
}

export interface DiscoverOutput {
  header: string;
  items: {
    id: string;
    /** The file or note, then the symbol or section in it */
    canonical_ids: string[];
    file_paths: string[];
    summary: string;
    /** 0 to 1 */
    score: number;
  }[];
  count: number;
  next_steps: string;
  /** Hits that this window was given before */
  seen?: {
    canonical_ids: string[];
    /** As path:line */
    location: string;
  }[];
  seen_omitted?: number;
  /** What made this: lexical, extractive, graph, embeddings, or a chat model */
  method: string;
  warnings?: string[];
  query: string;
  project_id: string;
}

/** A brief on items from discover: signatures, doc comments, what they import and who uses them. */
export interface InterpretInput {
  /** The canonical_ids of each chosen item. At most 20 items. */
  items: string[][];
  /** What you want to know; it picks which members are shown. At most 20000 characters. */
  query?: Query;
  /** By default 800. 100 to 16000. */
  max_tokens?: MaxTokens;
  /** Names a conversation, so that it is not given the same thing twice. Over MCP the connection is one. At most 200 characters. */
  window?: Window;
  /** The project's folder. By default the nearest root above the working directory */
  project_root?: string;
}

export interface InterpretOutput {
  brief: string;
  citations: Citation[];
  items: string[][];
  /** What made this: lexical, extractive, graph, embeddings, or a chat model */
  method: string;
  warnings?: string[];
  query?: string;
  project_id: string;
}

/** An answer made of the best passages of code and notes, cited by path:line. */
export interface SearchInput {
  /** Plain words or identifiers; nothing in it is syntax. At most 20000 characters. */
  query: Query;
  /** Sets the default of max_tokens: 800 or 2000. Default concise. */
  detail_level?: "concise" | "detailed";
  /** The most that the text may take, at 4 bytes a token. 100 to 16000. */
  max_tokens?: MaxTokens;
  /** Names a conversation, so that it is not given the same thing twice. Over MCP the connection is one. At most 200 characters. */
  window?: Window;
  /** The project's folder. By default the nearest root above the working directory */
  project_root?: string;
}

export interface SearchOutput {
  answer: string;
  citations: Citation[];
  /** Hits that this window was given before */
  seen?: {
    canonical_ids: string[];
    /** As path:line */
    location: string;
  }[];
  seen_omitted?: number;
  /** What made this: lexical, extractive, graph, embeddings, or a chat model */
  method: string;
  warnings?: string[];
  execution_time_ms: number;
  query: string;
  project_id: string;
}

/** Ask where a name is defined, who uses it, or what it imports. Any other question is searched. */
export interface QuestionInput {
  /** In plain words. At most 5000 characters. */
  question: Query;
  /** Sets the default of max_tokens: 800 or 2000. Default concise. */
  detail_level?: "concise" | "detailed";
  /** The most that the text may take, at 4 bytes a token. 100 to 16000. */
  max_tokens?: MaxTokens;
  /** Names a conversation, so that it is not given the same thing twice. Over MCP the connection is one. At most 200 characters. */
  window?: Window;
  /** The project's folder. By default the nearest root above the working directory */
  project_root?: string;
}

export interface QuestionOutput {
  question: string;
  summary: string;
  entities: {
    canonical_id: string;
    name: string;
    location: string;
  }[];
  /** Hits that this window was given before */
  seen?: {
    canonical_ids: string[];
    /** As path:line */
    location: string;
  }[];
  seen_omitted?: number;
  /** What made this: lexical, extractive, graph, embeddings, or a chat model */
  method: string;
  warnings?: string[];
  execution_time_ms: number;
}

/** Find files, folders, symbols, sections and notes by name. Typos are tolerated. */
export interface EntitiesInput {
  /** A name. At most 500 characters. */
  q: string;
  /** The most results to give. 1 to 100; default 10. */
  limit?: number;
  /** The least likeness of spelling. 0 to 1; default 0.5. */
  min_similarity?: number;
  /** The project's folder. By default the nearest root above the working directory */
  project_root?: string;
}

export interface EntitiesOutput {
  results: {
    canonical_id: string;
    name: string;
    similarity: number;
    record_type: string;
    location: string;
  }[];
  /** What made this: lexical, extractive, graph, embeddings, or a chat model */
  method: string;
  warnings?: string[];
}

/** Keep a note, given as text or as a file of the project, so that it can be found later. */
export interface IngestInput {
  /** A text file; its content is copied */
  file_path?: string;
  /** The note itself. At most 2000000 characters. */
  text?: string;
  /** By default the file's name or the first line. At most 200 characters. */
  title?: string;
  /** A free hint, such as decision, ticket or conversation. At most 100 characters; default text. */
  source_type?: string;
  /** When it happened, in ISO 8601 */
  occurred_at?: string;
  /** Who said it */
  speaker?: string;
  /** Who was there */
  participants?: string[];
  /** The project's folder. By default the nearest root above the working directory */
  project_root?: string;
}

export interface IngestOutput {
  job_id: string;
  status: "completed";
  canonical_id: string;
  title: string;
  /** False if the same note was there */
  created: boolean;
  encrypted: boolean;
  project_id: string;
}

/** Bring the index up to date, and say what was skipped and why. The other tools do this by themselves. */
export interface IndexProjectInput {
  /** full reads every file again. Default incremental. */
  mode?: "full" | "incremental";
  /** Only count */
  dry_run?: boolean;
  /** The project's folder. By default the nearest root above the working directory */
  project_root?: string;
}

export type IndexProjectOutput = IndexRun;

/** The project's root, index and watcher. */
export interface CheckProjectStatusInput {
  /** The project's folder. By default the nearest root above the working directory */
  project_root?: string;
}

export interface CheckProjectStatusOutput {
  backend: string;
  refs: {
    project_root: string;
    project_id: string;
    /** The content of .olane/refs.json */
    olane?: {
      [k: string]: unknown;
    };
  };
  index: {
    exists: boolean;
    path: string;
    files: number;
    symbols: number;
    notes: number;
    last_indexed_at: string | null;
  };
  watch: {
    /** Whether `knowledge watch` is */
    running: boolean;
    pid?: number;
  };
  model: {
    embeddings: string | null;
    chat: string | null;
  };
  encryption_key_source: string;
  warnings?: string[];
}

/** Erase an ingested note for good. */
export interface ForgetInput {
  /** The note's canonical id */
  id: string;
  /** The project's folder. By default the nearest root above the working directory */
  project_root?: string;
}

export interface ForgetOutput {
  erased: string;
  message: string;
}
