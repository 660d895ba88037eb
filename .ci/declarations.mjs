import { format } from 'prettier';
import ts from 'typescript';

/**
 * The exports of a module as one declaration file. The source infers its types from zod schemas, which users do not
 * have installed, so each type is written out.
 */
export async function declarationsOf(entry) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram([entry], ts.parseJsonConfigFileContent(config, ts.sys, '.').options);
  const checker = program.getTypeChecker();
  const symbols = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
  const isType = (symbol) => !(symbol.flags & ts.SymbolFlags.Function);
  const names = new Map(symbols.filter(isType).map((symbol) => [checker.getDeclaredTypeOfSymbol(symbol), symbol.name]));

  const comment = (symbol) => {
    const text = ts.displayPartsToString(symbol.getDocumentationComment(checker));
    return text ? `/** ${text.replaceAll('\n', ' ')} */\n` : '';
  };
  const member = (symbol) => {
    const optional =
      symbol.flags & ts.SymbolFlags.Optional ||
      (symbol.valueDeclaration && ts.isParameter(symbol.valueDeclaration) && symbol.valueDeclaration.initializer);
    return `${comment(symbol)}${symbol.name}${optional ? '?' : ''}: ${print(checker.getTypeOfSymbol(symbol))}`;
  };
  const signature = (call, arrow) =>
    `(${call.parameters.map(member).join(', ')})${arrow} ${print(call.getReturnType())}`;

  function print(type, spelt = false) {
    if (!spelt && names.has(type)) return names.get(type);
    if (type.isUnion())
      return type.types
        .map((each) => print(each))
        .join(' | ')
        .replace('false | true', 'boolean');
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
    if (checker.isTupleType(type))
      return `[${checker
        .getTypeArguments(type)
        .map((each) => print(each))
        .join(', ')}]`;
    if (checker.isArrayType(type)) return `(${print(checker.getTypeArguments(type)[0])})[]`;
    if (type.symbol?.name === 'Promise') return `Promise<${print(checker.getTypeArguments(type)[0])}>`;
    const [call] = type.getCallSignatures();
    if (call) return `(${signature(call, ' =>')})`;
    const values = type.getStringIndexType();
    return values ? `Record<string, ${print(values)}>` : `{\n${type.getProperties().map(member).join(';\n')}}`;
  }

  const declared = symbols.map((symbol) =>
    isType(symbol)
      ? `${comment(symbol)}export type ${symbol.name} = ${print(checker.getDeclaredTypeOfSymbol(symbol), true)};`
      : `${comment(symbol)}export function ${symbol.name}${signature(checker.getTypeOfSymbol(symbol).getCallSignatures()[0], ':')};`,
  );
  return format(declared.join('\n\n'), { parser: 'typescript', singleQuote: true, printWidth: 120 });
}
