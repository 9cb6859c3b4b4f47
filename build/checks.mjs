// What Google would reject on upload, fail on later, or quietly mangle. Each gives a list of faults.
import { parse } from 'acorn';

/** What Google's comment stripper, its templates or an HTML parser would act on in a script. */
const MANGLED = /\/\/|\/\*|`|<!--|<\?|<\/?script/i;
const MAX_BYTES = 1_000_000;
const MAX_LINE = 3000;

const words = (text) => new Set(text.trim().split(/\s+/));

const ABSENT_GLOBALS = words(`
  setTimeout setInterval clearTimeout clearInterval queueMicrotask fetch FormData File Blob URL
  URLSearchParams DOMException atob btoa TextEncoder TextDecoder ReadableStream WritableStream
  crypto window document navigator performance process global self require Buffer structuredClone
  Intl`);
const SERVICES_BEYOND_OUR_SCOPES = words('DriveApp UrlFetchApp MailApp GmailApp Sheets Drive');
const NEWER_METHODS = words(`
  at replaceAll findLast findLastIndex toSorted toReversed toSpliced hasOwn groupBy`);

const SCOPES = ['script.container.ui', 'spreadsheets.currentonly'].map(
  (scope) => `https://www.googleapis.com/auth/${scope}`,
);

/** Visits each node, apart from names that are only a property's. */
function walk(node, visit) {
  visit(node);
  for (const [key, child] of Object.entries(node)) {
    if ((key === 'property' || key === 'key') && !node.computed) continue;
    if (Array.isArray(child)) for (const each of child) each?.type && walk(each, visit);
    else if (child?.type) walk(child, visit);
  }
}

function faultsOfUse(program) {
  const faults = new Set();
  const called = new Set();
  const ownProperties = new Set();
  walk(program, (node) => {
    if (node.type === 'CallExpression') called.add(node.callee.property?.name);
    if (node.key) ownProperties.add(node.key.name);
    if (node.type !== 'Identifier') return;
    if (ABSENT_GLOBALS.has(node.name)) faults.add(`Apps Script has no ${node.name}.`);
    if (SERVICES_BEYOND_OUR_SCOPES.has(node.name)) faults.add(`${node.name} needs a wider scope.`);
  });
  for (const method of NEWER_METHODS) {
    if (called.has(method) && !ownProperties.has(method)) {
      faults.add(`Apps Script may lack the method ${method}.`);
    }
  }
  return [...faults];
}

function faultsOfNames(program) {
  const names = program.body
    .filter((node) => node.type === 'FunctionDeclaration')
    .map((node) => node.id.name.toUpperCase());
  return names.flatMap((name, i) => {
    if (names.indexOf(name) !== i) return [`${name} is declared twice, and Sheets ignores case.`];
    if (name.endsWith('_')) return [`${name} ends in _, which hides it.`];
    return /^[A-Z]{1,3}\d+$/.test(name) ? [`${name} reads as a cell's address.`] : [];
  });
}

/** It has to go through a clipboard and into Google's editor. */
function faultsOfSize(code) {
  const bytes = Buffer.byteLength(code);
  const long = code.split('\n').findIndex((line) => line.length > MAX_LINE);
  return [
    bytes <= MAX_BYTES || `It has ${bytes} bytes, and may have ${MAX_BYTES}.`,
    long < 0 || `Line ${long + 1} is over ${MAX_LINE} characters.`,
  ].filter((verdict) => verdict !== true);
}

export function faultsOfCode(code) {
  let program;
  try {
    program = parse(code, { ecmaVersion: 2019, sourceType: 'script' });
  } catch (error) {
    return [`It is not an ES2019 script: ${error.message}.`];
  }
  return [
    ...(code.includes('@OnlyCurrentDoc')
      ? []
      : ['Without @OnlyCurrentDoc it asks for every file.']),
    ...faultsOfSize(code),
    ...faultsOfNames(program),
    ...faultsOfUse(program),
  ];
}

export function faultsOfPage(html, css = '') {
  const script = html.slice(
    html.indexOf('<script>') + '<script>'.length,
    html.lastIndexOf('</script>'),
  );
  const markup = html.replace(script, '') + css;
  const near = (text, { index }) => text.slice(Math.max(0, index - 30), index + 30);
  const inScript = MANGLED.exec(script);
  const inMarkup = /<!--|<\?/.exec(markup);
  const outside = /@import|url\(\s*(?!["']?(data:|#))|<\w+ [^>]*\b(src|href)=/.exec(markup);
  return [
    /^<!doctype html>\s*<html[\s\S]*<body>/i.test(html) || 'It needs a doctype, html and body.',
    !inScript || `Google would mangle ${inScript[0]} in: ${near(script, inScript)}`,
    !inMarkup || `Google would mangle ${inMarkup[0]} in: ${near(markup, inMarkup)}`,
    !outside || `It must be self-contained, but loads: ${near(markup, outside)}`,
  ].filter((verdict) => verdict !== true);
}

export function faultsOfManifest(json) {
  const { runtimeVersion, oauthScopes = [] } = JSON.parse(json);
  return [
    runtimeVersion === 'V8' || 'runtimeVersion must be V8.',
    [...oauthScopes].sort().join() === SCOPES.join() ||
      `The scopes must be ${SCOPES.join(' and ')}.`,
  ].filter((verdict) => verdict !== true);
}
