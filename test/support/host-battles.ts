import { openFile, type TestFile } from './host';

/** A long campaign: so many empty battles, each with its log. */
export function fileOfBattles(count: number): TestFile {
  const file = openFile();
  for (let i = 1; i <= count; i++)
    file.request('createBattle', { name: `Battle ${i}`, rules: '3.5e' });
  return file;
}
