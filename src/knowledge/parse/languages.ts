/** For each grammar: the files that it reads, and which of its nodes define or import something. */

export interface Language {
  grammar: string;
  /** Node types, with the kind of symbol that each defines. */
  definitions: Record<string, string>;
  /** Finds what a file imports. The first group that matched holds it. */
  imports: RegExp;
}

function definitions(byKind: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(byKind).flatMap(([kind, types]) => types.split(" ").map((type) => [type, kind])),
  );
}

const script = {
  definitions: definitions({
    function: "function_declaration generator_function_declaration function_signature",
    method: "method_definition method_signature abstract_method_signature",
    class: "class_declaration abstract_class_declaration",
    interface: "interface_declaration",
    type: "type_alias_declaration enum_declaration",
    module: "internal_module",
    variable: "variable_declarator public_field_definition field_definition assignment_expression",
  }),
  imports:
    /(?:^[ \t]*(?:import|export|\})[^\n"'`]{0,2000}?\bfrom|^[ \t]*import|\b(?:require|import)\()[ \t]*["']([^"'\n]+)["']/gm,
};

const cFamily: Language = {
  grammar: "cpp",
  definitions: definitions({
    function: "function_definition declaration",
    method: "field_declaration",
    class: "class_specifier struct_specifier union_specifier",
    type: "enum_specifier type_definition alias_declaration",
    macro: "preproc_def preproc_function_def",
  }),
  imports: /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm,
};

const languages: [extensions: string, Language][] = [
  ["ts mts cts", { grammar: "typescript", ...script }],
  ["tsx", { grammar: "tsx", ...script }],
  ["js mjs cjs jsx", { grammar: "javascript", ...script }],
  ["c h cc cpp cxx hh hpp hxx", cFamily],
  [
    "py pyi",
    {
      grammar: "python",
      definitions: definitions({ function: "function_definition", class: "class_definition", variable: "assignment" }),
      imports: /^[ \t]*(?:from[ \t]+(\.+[ \t]+import[ \t]+\w+|[\w.]+)|import[ \t]+([\w.]+))/gm,
    },
  ],
  [
    "go",
    {
      grammar: "go",
      definitions: definitions({
        function: "function_declaration",
        method: "method_declaration",
        type: "type_spec type_alias",
        variable: "const_spec var_spec",
      }),
      imports: /^(?:import[ \t]+|\t)(?:[\w.]+[ \t]+)?"([\w./-]+)"[ \t]*(?:\/\/.*)?$/gm,
    },
  ],
  [
    "rs",
    {
      grammar: "rust",
      definitions: definitions({
        function: "function_item function_signature_item",
        class: "struct_item union_item",
        type: "enum_item type_item",
        interface: "trait_item",
        impl: "impl_item",
        module: "mod_item",
        macro: "macro_definition",
        variable: "const_item static_item",
      }),
      imports: /^[ \t]*(?:pub(?:\(\w+\))?[ \t]+)?(?:use[ \t]+(\w+(?:::\w+)*)|mod[ \t]+(\w+);)/gm,
    },
  ],
  [
    "java",
    {
      grammar: "java",
      definitions: definitions({
        method: "method_declaration constructor_declaration",
        class: "class_declaration record_declaration",
        interface: "interface_declaration annotation_type_declaration",
        type: "enum_declaration",
      }),
      imports: /^import[ \t]+(?:static[ \t]+)?(\w+(?:\.\w+)*)/gm,
    },
  ],
  [
    "cs",
    {
      grammar: "c-sharp",
      definitions: definitions({
        method: "method_declaration constructor_declaration property_declaration",
        class: "class_declaration struct_declaration record_declaration",
        interface: "interface_declaration",
        type: "enum_declaration delegate_declaration",
      }),
      imports: /^[ \t]*(?:global[ \t]+)?using[ \t]+(?:static[ \t]+)?([\w.]+);/gm,
    },
  ],
  [
    "rb rake",
    {
      grammar: "ruby",
      definitions: definitions({ method: "method singleton_method", class: "class", module: "module" }),
      imports: /^[ \t]*require(?:_relative)?[ \t(]+["']([^"'\n]+)/gm,
    },
  ],
  [
    "php",
    {
      grammar: "php",
      definitions: definitions({
        function: "function_definition",
        method: "method_declaration",
        class: "class_declaration trait_declaration",
        interface: "interface_declaration",
        type: "enum_declaration",
      }),
      imports: /^[ \t]*(?:use[ \t]+([\w\\]+)|(?:require|include)(?:_once)?[^"'\n]{0,80}["']([^"'\n]+))/gm,
    },
  ],
];

const byExtension = new Map(
  languages.flatMap(([extensions, language]) => extensions.split(" ").map((extension) => [extension, language])),
);

export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

export function languageOf(path: string): Language | undefined {
  return byExtension.get(extensionOf(path));
}

export const isMarkdown = (path: string): boolean => ["md", "mdx", "markdown"].includes(extensionOf(path));
