// For node --import: gives clasp our google-api.mjs, and makes any use of the network an error.
import { register } from 'node:module';
import { Socket } from 'node:net';

const url = JSON.stringify(new URL('google-api.mjs', import.meta.url));
const hooks = `export const resolve = (name, context, next) =>
  next(name === 'googleapis' ? ${url} : name, context);`;
if (process.argv[1].includes('clasp'))
  register(`data:text/javascript,${encodeURIComponent(hooks)}`);

Socket.prototype.connect = () => {
  throw new Error('A test tried to reach the network.');
};
