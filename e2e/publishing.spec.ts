import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from './axe';
import { onEveryScreen, test } from './shopper';

const KETTLES = `Name,Price,Weight,Spout
Steel kettle,$30,1.1 kg,Swan\nGlass kettle,$45,1.4 kg,Short\nTravel kettle,$20,0.6 kg,Short\n`;
const TENTS = 'Kunde,Zelt,Price\nZed Quill,Hubba Two,450\nAnn Roe,Ridge Solo,300\nBo Lind,Dome Four,520\n';
const LAPTOPS = `Name,Price,RAM,SSD (GB),HDD (GB),Weight
Acer Swift laptop,700,8 GB,256,1000,1300\nDell XPS laptop,900,16 GB,512,0,1200\nHP Envy laptop,800,16 GB,512,0,1500\n`;

onEveryScreen(() => {
  test.beforeEach(({ shopper }) => shopper.arrive());

  test('an open question is asked on import', async ({ shopper, page }) => {
    await shopper.offerFile('tents.csv', TENTS);
    await expect(shopper.dialog).toContainText('Which column names the products');
    await expectAccessible(page);
    await shopper.press('Zelt', shopper.dialog);
    await expect(shopper.main).toContainText('Ridge Solo');
    await expect(shopper.dialog).toBeHidden();
  });

  test('a column that a site would hold back is published, in a draft that outlasts the dialog', async ({
    shopper,
    page,
  }) => {
    await shopper.offerFile('kettles.csv', KETTLES);
    await shopper.press('Check columns');
    await expect(shopper.dialog).toContainText('would hold back “Spout”');
    await expectAccessible(page);
    await shopper.press('Publish Spout');
    await shopper.dialog.getByRole('textbox', { name: 'One is called' }).fill('jug');
    await page.keyboard.press('Escape');

    await shopper.press(/^Catalogs/);
    await shopper.press(/columns/i, shopper.dialog.getByRole('listitem', { name: 'kettles.csv' }));
    const download = page.waitForEvent('download');
    await shopper.press('Download settings');
    expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toMatchObject({
      kind: { one: 'jug' },
      columns: { Spout: { show: true } },
    });
    await shopper.press('Discard changes');
    await expect(shopper.dialog).toContainText('would hold back “Spout”');
  });

  test('the first click after typing applies it', async ({ shopper }) => {
    await shopper.offerFile('kettles.csv', KETTLES);
    await shopper.press('Check columns');
    await shopper.dialog.getByRole('textbox', { name: 'One is called' }).fill('jug');
    await shopper.dialog.getByRole('button', { name: 'Done' }).click({ delay: 100 });
    await expect(shopper.headline).toHaveText('Find the jug that suits you');
  });

  test('a supplying column is in use, and an assumed unit is no fault', async ({ shopper }) => {
    await shopper.offerFile('mine.csv', LAPTOPS);
    await expect(shopper.messages).toContainText('Opened 3 laptops');
    await expect(shopper.messages).not.toContainText('could not use');
    await shopper.press('Check columns');
    await expect(shopper.dialog).toContainText('1 note on a column');
    const meaning = shopper.dialog
      .getByRole('group', { name: 'HDD (GB)' })
      .getByRole('combobox', { name: 'Meaning' });
    await expect(meaning.locator('option:checked')).toHaveText(/storage/i);
  });
});
