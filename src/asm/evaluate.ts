/** Works an expression out as far as the symbols defined so far allow. */
import { binary, textBytes, textValue, truth, unary } from './arithmetic.ts';
import type { Assembly } from './assembly.ts';
import { LineError } from './errors.ts';
import type { Expression } from './expression.ts';
import type { Value } from './symbols.ts';

type Call = Extract<Expression, { kind: 'call' }>;
type Name = Extract<Expression, { kind: 'symbol' }>;

function call({ name, parameters, at }: Call, assembly: Assembly): number {
  const [first] = parameters;
  if (name === 'def') {
    if (first.kind !== 'symbol' || parameters.length > 1) {
      throw new LineError('def takes the name of one symbol', at);
    }
    return truth(assembly.symbols.isDefined(first.name));
  }
  const strings = parameters.flatMap((node) => (node.kind === 'string' ? [node.text] : []));
  const count = name === 'strcmp' ? 2 : 1;
  if (strings.length !== count || parameters.length !== count) {
    throw new LineError(`${name} takes ${count === 1 ? 'one string' : 'two strings'}`, at);
  }
  if (name === 'strcmp') return truth(strings[0] === strings[1]);
  if (name === 'strlen') return textBytes(strings[0], at).length;
  return assembly.files.binary(strings[0], assembly.origin.file, at).length;
}

function symbol({ name, key, at }: Name, assembly: Assembly): Value {
  if (key === '__rs') return assembly.rsCounter;
  if (key === 'narg' && assembly.call) return assembly.call.values.length;
  return assembly.symbols.lookUp(name, at, key);
}

export function evaluate(node: Expression, assembly: Assembly): Value {
  switch (node.kind) {
    case 'number':
      return node.value;
    case 'symbol':
      return symbol(node, assembly);
    case 'string':
      return textValue(node.text, node.at);
    case 'here':
      return assembly.lineAddress;
    case 'call':
      return call(node, assembly);
    case 'unary': {
      const { operator } = node;
      const operand = evaluate(node.operand, assembly);
      if (typeof operand === 'number') return unary(operator, operand);
      return { kind: 'unary', operator, operand };
    }
    case 'binary': {
      const { operator, at } = node;
      // Macros test their arguments this way, so the strings may be of any length.
      if (node.left.kind === 'string' && node.right.kind === 'string') {
        if (operator === '=') return truth(node.left.text === node.right.text);
        if (operator === '<>') return truth(node.left.text !== node.right.text);
      }
      const left = evaluate(node.left, assembly);
      // Stopping early allows `if def(SPEED) && SPEED > 1`.
      if (operator === '&&' && left === 0) return truth(false);
      if (operator === '||' && typeof left === 'number' && left !== 0) return truth(true);
      const right = evaluate(node.right, assembly);
      if (typeof left === 'number' && typeof right === 'number') {
        return binary(operator, left, right, at);
      }
      return { kind: 'binary', at, operator, left, right };
    }
  }
}
