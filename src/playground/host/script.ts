import { type Comment, parse } from 'acorn';

/** The three kinds of file that an Apps Script project holds. */
export interface Project {
  readonly code: string;
  /** HTML files, by name without the extension. */
  readonly pages?: Readonly<Record<string, string>>;
  readonly manifest: string;
}

export interface Declaration {
  readonly name: string;
  /** Sheets offers only these in autocomplete, though it runs the others too. */
  readonly isCustomFunction: boolean;
  readonly description: string;
  readonly parameters: readonly { readonly name: string; readonly help: string }[];
}

function declarationOf(name: string, parameters: string[], jsDoc: string): Declaration {
  const [description = '', ...tags] = ` ${jsDoc.replace(/^\s*\*/gm, '')}`
    .replace(/\s+/g, ' ')
    .split(/ (?=@\w)/);
  const help = tags
    .filter((tag) => tag.startsWith('@param'))
    .map((tag) => tag.replace(/^@param (\{.*?\} )?\S+ ?(- )?/, '').trim());
  return {
    name,
    isCustomFunction: tags.some((tag) => tag.startsWith('@customfunction')),
    description: description.trim(),
    parameters: parameters.map((each, index) => ({ name: each, help: help[index] ?? '' })),
  };
}

/** The top-level functions that Google lets a cell, a menu or a page call, with their JSDoc. */
export function parseDeclarations(code: string): Declaration[] {
  const comments: Comment[] = [];
  return parse(code, { ecmaVersion: 2020, onComment: comments }).body.flatMap((node) => {
    if (node.type !== 'FunctionDeclaration' || node.id.name.endsWith('_')) return [];
    const comment = comments.findLast(({ end }) => end <= node.start);
    const isAttached = comment && code.slice(comment.end, node.start).trim() === '';
    const parameters = node.params.map(({ start, end }) => code.slice(start, end));
    return [declarationOf(node.id.name, parameters, isAttached ? comment.value : '')];
  });
}

const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|\/\/.*|\/\*[\s\S]*?\*\//g;

/** Google cuts comments out of inline scripts with no regard for backticks. */
export const stripComments = (html: string): string =>
  html.replace(
    /(<script\b[^>]*>)([\s\S]*?)(?=<\/script)/gi,
    (_, tag: string, script: string) => tag + script.replace(STRING_OR_COMMENT, '$1'),
  );
