/** Shell completion. The shell asks the program, which answers from the commands that it would parse. */
import { Argument, type Command, type Option } from "commander";

export const completeWord = "__complete";

/** Unlike commander's own choices, these are not enforced: the dispatch gives the better error. */
const offered = new WeakMap<Option | Argument, string[] | undefined>();

export function offerValues<Target extends Option | Argument>(target: Target, values: string[] | undefined): Target {
  offered.set(target, values);
  return target;
}

const valuesOf = (target: Option | Argument | undefined): string[] =>
  (target && (offered.get(target) ?? target.argChoices)) ?? [];

/** What may stand for the last of `words`. With no answer, the shell offers file names. */
export function completionsFor(root: Command, words: string[]): string[] {
  // Windows PowerShell drops an empty argument, so its script sends a space.
  const current = words.at(-1)?.trim() ?? "";
  let [command, position] = [root, 0];
  let awaited: Option | undefined;
  for (const word of words.slice(0, -1)) {
    const child = position === 0 ? command.commands.find((each) => each.name() === word) : undefined;
    // bash splits `--flag=value` into three words.
    if (awaited) awaited = word === "=" ? awaited : undefined;
    else if (word.startsWith("-")) awaited = command.options.find(({ long, required }) => required && long === word);
    else if (child) command = child;
    else if (word !== "help") position++;
  }
  const help = command.createHelp();
  const { registeredArguments: positional } = command;
  const candidates = (): string[] => {
    if (awaited) return valuesOf(awaited);
    if (current.startsWith("-")) return help.visibleOptions(command).flatMap(({ long }) => long ?? []);
    const children = position === 0 ? help.visibleCommands(command).map((child) => child.name()) : [];
    return [...children, ...valuesOf(positional[position] ?? positional.find(({ variadic }) => variadic))];
  };
  return candidates().filter((word) => word.startsWith(current) && !word.includes("\n"));
}

const scripts: Record<string, (name: string, id: string) => string> = {
  bash: (name, id) => `${id}() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    COMPREPLY+=("$(printf '%q' "$word")")
  done < <("\${COMP_WORDS[0]}" ${completeWord} "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F ${id} ${name}`,
  zsh: (name, id) => `${id}() {
  local -a found=(\${(f)"$("\${words[1]}" ${completeWord} "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef ${id} ${name}`,
  fish: (name, id) => `function ${id}
  ${name} ${completeWord} (commandline -opc)[2..] "$(commandline -ct)" 2>/dev/null
end
complete -c ${name} -f -n '${id} | string length -q' -a '(${id})'`,
  powershell: (name) => `Register-ArgumentCompleter -Native -CommandName ${name} -ScriptBlock {
  param($current, $command, $cursor)
  $words = @($command.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | Select-Object -Skip 1 | ForEach-Object { "$_" })
  & ${name} ${completeWord} @words "$current " | ForEach-Object { if ($_ -match '[^\\w.-]') { "'" + $_.Replace("'", "''") + "'" } else { $_ } }
}`,
};

export function addCompletionCommand(root: Command): void {
  if (root.commands.some((command) => command.name() === "completion")) return;
  const name = root.name();
  root
    .command("completion")
    .description("Print the script that completes commands, flags and values in a shell")
    .addArgument(new Argument("<shell>").choices(Object.keys(scripts)))
    .addHelpText("after", `\nIn ~/.bashrc:\n  eval "$(${name} completion bash)"`)
    .action((shell: string) => console.log(scripts[shell]?.(name, `_${name.replace(/\W/g, "_")}`)));
}
