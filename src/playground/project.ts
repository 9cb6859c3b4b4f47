import type { Project } from './host/script';

/** The files that the build made for Google, which it also puts beside the playground. */
export async function fetchProject(): Promise<Project> {
  const response = await fetch('project.json');
  if (!response.ok) throw new Error('The add-on is not built. Run `npm run build`.');
  return response.json();
}
