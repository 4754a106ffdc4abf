import { expect, test } from 'vitest';
import { oneParticle } from '../cli/run.js';
import { openPage, SOON } from './file-support.js';
import { setText } from './support.js';

const cone = (angle: number) => JSON.stringify(oneParticle({ shape: { type: 'cone', angle } }), null, 1);

test('a warning shows in the text and in the form, and the effect plays', async () => {
  const page = await openPage();
  const list = page.getByRole('region', { name: 'Errors' });
  const form = page.locator('[data-path="emitters[0].shape.angle"]');
  await setText(page, cone(270));
  await list.getByText('1 warning').waitFor();
  await form.getByText(/270 is above the limit of 180/).waitFor();
  await expect.poll(() => page.getByLabel('Living particles').innerText(), SOON).toBe('1');
  expect(await page.getByText('The file has an error').count()).toBe(0);

  const line =
    cone(270)
      .split('\n')
      .findIndex((text) => text.includes('angle')) + 1;
  await setText(page, `// Two lines\n// more\n${cone(270)}`);
  await list.getByText(`Line ${line + 2} `).click();
  expect(await page.locator('.cm-lintRange-warning').innerText()).toBe('270');

  await setText(page, cone(180));
  await list.getByText('No errors').waitFor();
  expect(await form.getByRole('status').count()).toBe(0);
});
