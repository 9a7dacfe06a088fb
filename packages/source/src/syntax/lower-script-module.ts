import type * as Es from 'oxc-parser';
import { lowerExpression, siteOf } from './lower-script-expression.ts';
import { lowerScript } from './lower-script.ts';
import type { SourceFile } from './site.ts';
import { type Expression, plain, type Statement } from './tree.ts';

/** Imports become bindings, and exports become assignments to `exports`. */
export function lowerModuleStatement(node: Es.Node, file: SourceFile): Statement[] {
  const site = siteOf(node, file);
  const name = (text: string): Expression => plain('name', text, [], site);
  const nameOf = (id: Es.ModuleExportName): string => (id.type === 'Literal' ? id.value : id.name);
  const from = (source: Es.StringLiteral, member?: string): Expression => {
    const module = plain('module', source.value, [], site);
    return member === undefined ? module : plain('member', member, [module], site);
  };
  const exported = (as: string, value: Expression): Statement => {
    const assignment = plain('operator', '=', [plain('member', as, [name('exports')], site), value], site);
    return { kind: 'evaluate', value: assignment, site };
  };

  switch (node.type) {
    case 'ImportDeclaration':
      if (node.importKind === 'type') return [];
      if (node.specifiers.length === 0) return [{ kind: 'evaluate', value: from(node.source), site }];
      return node.specifiers.map((each) => {
        const member =
          each.type === 'ImportSpecifier'
            ? nameOf(each.imported)
            : each.type === 'ImportDefaultSpecifier'
              ? 'default'
              : undefined;
        return { kind: 'bind', target: name(each.local.name), value: from(node.source, member), site };
      });
    case 'ExportNamedDeclaration': {
      const declared = node.declaration ? lowerScript([node.declaration], file) : [];
      const names = declared.flatMap((each) => (each.kind === 'bind' ? namesIn(each.target) : []));
      const listed = node.specifiers.map(({ local, exported: as }) =>
        exported(nameOf(as), node.source ? from(node.source, nameOf(local)) : name(nameOf(local))),
      );
      return [...declared, ...names.map((each) => exported(each, name(each))), ...listed];
    }
    case 'ExportDefaultDeclaration':
      return [exported('default', lowerExpression(node.declaration, file))];
    case 'ExportAllDeclaration':
      return [exported(node.exported ? nameOf(node.exported) : '*', from(node.source))];
    default:
      return [];
  }
}

function namesIn(pattern: Expression): string[] {
  return pattern.kind === 'name' ? [pattern.name] : pattern.parts.flatMap(namesIn);
}
