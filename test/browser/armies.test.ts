import { openPanel } from '../support/browser';
import { openFile } from '../support/host';

async function open(file = openFile()) {
  const app = await openPanel({ file, height: 1000 });
  const button = (name) => app.panel.getByRole('button', { name, exact: true });
  return { app, panel: app.panel, button, file };
}

test('a typed list is a battle in two clicks, and joins another as one undo', async () => {
  const file = openFile();
  const creatures = [
    'Orc',
    'Goblin',
    'Hobgoblin',
    'Gnoll',
    'Kobold',
    'Guard',
    'Scout',
    'Bandit',
    'Veteran',
  ];
  file.addTab('Ford list', [
    ['Side', 'Creature', 'Members', 'Leader', 'Arrives'],
    ...[...creatures, ...creatures].map((name, i) => [i % 9 < 5 ? 'Horde' : 'Town', name, 10]),
    ['Town', 'Guard', 20, 'Knight', '2 from east'],
    ['Horde', 'Manticroe', 1],
  ]);
  const { app, panel, button } = await open(file);
  await button('Use an army list').click();
  await panel.getByText(/Row 21: .*Did you mean "Manticore"/).waitFor();
  await app.shot('army-list');
  await app.axe();
  await button('Start a battle from this list').click();
  await panel.getByText('Round 2 arrival', { exact: true }).waitFor();
  await app.shot('army-list-battle');

  await button('Muster').click();
  await button('Use an army list').click();
  await button('Add to this battle').click();
  await button('Roll initiative').waitFor();
  await button('Muster').click();
  const horde = panel.getByRole('region', { name: 'Horde' });
  await horde.getByText('20 units').waitFor();
  await button('Undo').click();
  await horde.getByText('10 units').waitFor();
  await button('Write out as a list').click();
  await panel.getByText('Wrote the tab Ford list 2.').waitFor();
  expect(file.activeTab().values()).toHaveLength(20);
  await app.shot('armies-so-far');
});

test('the examples start a battle, and a typed PC is found again, changes regiments and rolls alone', async () => {
  const { app, panel, button } = await open();
  await button('Use an army list').click();
  await panel.getByText('5e', { exact: true }).click();
  await button('New army list').click();
  await button('Start a battle from this list').waitFor();
  expect(await panel.getByRole('alert').count()).toBe(0);
  await app.shot('army-list-new');
  await button('Start a battle from this list').click();
  await button('Roll initiative').waitFor();

  await button('Muster').click();
  await button('Type in a PC').click();
  await panel.getByLabel("PC's name").fill('Aria');
  await panel.getByLabel('Hit points').fill('40');
  await panel.getByLabel('Armor Class').fill('16');
  await button('Add to battle').click();
  await panel.getByText('Saved Aria to the Party tab.').waitFor();
  await button('Undo').click();
  await panel.getByRole('combobox', { name: 'Creature' }).fill('aria');
  await panel.getByRole('option', { name: /^Aria/ }).click();
  await panel.getByLabel("PC's name").waitFor();
  await button('Add to battle').click();
  await button('Go to the battle').click();

  await panel.getByRole('button', { name: /Aria/ }).click();
  await panel.getByText('Join a regiment').click();
  await app.shot('army-transfer');
  await panel.getByRole('form', { name: 'Move Aria' }).getByRole('button').click();
  await panel.getByLabel('Result').getByText('Aria joins Red Hand.').waitFor();

  await panel.getByLabel('My own dice').check();
  await button('Roll initiative').click();
  await panel.getByLabel('Ask initiative of the PCs alone').check();
  await app.shot('army-initiative');
  await panel.getByLabel('Roll 1d20 for initiative: Red Hand').fill('20');
  await button('Enter').click();
  await button('End turn').waitFor();
});
