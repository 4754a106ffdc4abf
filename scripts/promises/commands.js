/** The facts of a Commander command and those under it. Arguments go by their place, as their names are free. */
export function commandFacts(command, path = `$ ${command.name()}`) {
  const holder = `${path}: command`;
  const input = (name, isRequired, whats, remark) =>
    whats.map((what) => ({
      line: `${path} ${name}${isRequired ? '' : '?'}: ${what}`,
      remark,
      ...(isRequired ? { requiredBy: holder } : { keeps: `${path} ${name}: ${what}` }),
    }));
  const valuesOf = ({ argChoices, variadic }) => [
    ...(argChoices?.map((choice) => `"${choice}"`) ?? ['any value']),
    ...(variadic ? ['many values'] : []),
  ];

  return [
    { line: holder },
    ...command.aliases().map((alias) => ({ line: `${path}: alias ${alias}` })),
    ...command.registeredArguments.flatMap((argument, i) =>
      input(`<${i + 1}>`, argument.required, valuesOf(argument), argument.name()),
    ),
    ...[...new Set([...command.options, ...command.createHelp().visibleOptions(command)])].flatMap((option) =>
      input(option.long ?? option.short, option.mandatory && option.defaultValue === undefined, [
        ...(option.required ? [] : ['no value']),
        ...(option.required || option.optional ? valuesOf(option) : []),
        ...(option.long && option.short ? [`short ${option.short}`] : []),
      ]),
    ),
    ...command.commands.flatMap((child) => commandFacts(child, `${path} ${child.name()}`)),
  ];
}
