#include "cli/output/completions.hpp"

#include "core/format.hpp"
#include "core/only_if.hpp"
#include "core/table.hpp"

namespace runback::cli {
namespace {

std::string bash_script(const std::vector<CommandWords>& commands) {
  std::string cases;
  for (const auto& [name, options] : commands) {
    cases += formatted("    {}) words='--{}' ;;\n", name, joined(options, " --"));
  }
  return formatted(R"(_runback() {{
  local words='' word=${{COMP_WORDS[COMP_CWORD]}}
  case ${{COMP_WORDS[1]}} in
{}  esac
  if [[ $COMP_CWORD -eq 1 ]]; then
    words='{}'
  elif [[ $word != -* ]]; then
    return 0
  fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F _runback runback
)",
                   cases, joined(names_of(commands), " "));
}

std::string fish_script(const std::vector<CommandWords>& commands) {
  std::string script = formatted("complete -c runback -n __fish_use_subcommand -f -a '{}'\n",
                                 joined(names_of(commands), " "));
  for (const auto& [name, options] : commands) {
    script += formatted("complete -c runback -n '__fish_seen_subcommand_from {}' -l {}\n", name,
                        joined(options, " -l "));
  }
  return script;
}

}  // namespace

std::optional<std::string> completion_script(std::string_view shell,
                                             const std::vector<CommandWords>& commands) {
  if (shell == "bash") return bash_script(commands);
  if (shell == "zsh") return "autoload -U bashcompinit && bashcompinit\n" + bash_script(commands);
  return only_if(shell == "fish", fish_script(commands));
}

}  // namespace runback::cli
