// The generated parts of docs/command-line.md, from the commands' own declarations.
import type { Command, Option } from 'commander';
import { code, paragraphs, table } from './markdown.js';

const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** Help is plain text. Its flags and quoted examples become code. */
const prose = (text: string): string => capitalised(text.replace(/"[^"]+"|(?<= )--[a-z-]+/g, code));

function rowOf(option: Option): string[] {
  const { flags, description, mandatory, argChoices, defaultValue, defaultValueDescription } = option;
  const fallback = defaultValueDescription ?? defaultValue;
  const sentences = [
    prose(description),
    argChoices && `One of ${argChoices.map(code).join(', ')}`,
    fallback !== undefined && `Default: ${code(fallback)}`,
  ];
  return [code(flags) + (mandatory ? ' (required)' : ''), sentences.filter(Boolean).join('. ')];
}

const optionTable = (options: readonly Option[]): string => table(['Option', 'Meaning'], options.map(rowOf));

function usageOf(command: Command): string {
  const words = [
    ...command.registeredArguments.map((argument) => {
      const name = argument.name() + (argument.variadic ? '...' : '');
      return argument.required ? `<${name}>` : `[${name}]`;
    }),
    ...command.options.filter(({ mandatory }) => mandatory).map(({ flags }) => flags.replace(/^-\w, /, '')),
  ];
  return `${code(['iskra', command.name(), ...words].join(' '))}: ${command.description()}.`;
}

export function printCommands({ commands }: Command): Record<string, string> {
  const all = commands.flatMap(({ options }) => options);
  const twinsOf = (option: Option): Option[] => all.filter((each) => `${rowOf(each)}` === `${rowOf(option)}`);
  const isShared = (option: Option): boolean => !option.mandatory && twinsOf(option).length > 1;

  const optionsOf = ({ options }: Command): string => {
    const own = options.filter((option) => !isShared(option));
    const shared = options.filter(isShared).map(({ long }) => code(long));
    return paragraphs(
      own.length > 0 && optionTable(own),
      shared.length > 0 && `[Shared options](#shared-options): ${shared.join(', ')}.`,
    );
  };

  const parts: Record<string, string> = {
    commands: table(
      ['Command', 'Use it to'],
      commands.map((each) => [`[${code(each.name())}](#${each.name()})`, prose(each.description())]),
    ),
    'shared options': optionTable(all.filter((option) => isShared(option) && twinsOf(option)[0] === option)),
  };
  for (const command of commands) {
    parts[`usage of ${command.name()}`] = usageOf(command);
    if (command.options.length > 0) parts[`options of ${command.name()}`] = optionsOf(command);
  }
  return parts;
}
