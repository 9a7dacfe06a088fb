// A name such as `factsOf` has lost its verb, and soon stands for several things.
import { Visitor } from 'oxc-parser';

const ENDS_IN_PREPOSITION = /[a-z\d](Of|In|For)$/;

/** One line for each function or method whose name ends in Of, In or For. Takes the result of `parseSources`. */
export function checkFunctionNames(sources) {
  return [...sources].flatMap(([file, program]) =>
    listFunctionNames(program)
      .filter((name) => ENDS_IN_PREPOSITION.test(name))
      .map((name) => `${file}: name the function ${name} by what it does, with no Of, In or For at the end`),
  );
}

function listFunctionNames(program) {
  const names = [];
  const add = (id, value) => id?.name && value?.type.includes('Function') && names.push(id.name);
  const addMember = ({ key, value }) => add(key, value);
  new Visitor({
    FunctionDeclaration: (node) => add(node.id, node),
    VariableDeclarator: ({ id, init }) => add(id, init),
    MethodDefinition: addMember,
    PropertyDefinition: addMember,
    Property: addMember,
  }).visit(program);
  return names;
}
