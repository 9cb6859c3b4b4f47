import { computed, effect, signal } from '@preact/signals';
import { MAX_PICTURE_LENGTH } from '../../core/picture';
import { isProblem, type Problem } from '../../core/problem';
import { TINTS } from '../../map/ground-tints';
import { showBattle } from '../battle/file';
import { askWhenSaved } from '../battle/queue';
import { surprise, view } from '../battle/store';
import { ask } from '../server';

const MOST_MEGABYTES = 25;
/** In pixels, along the longer side. */
const LONGEST_SIDE = 2400;

/** By the ID of their tabs. Null while one is on its way, or could not be had. */
const fetched = signal<ReadonlyMap<number, string | null>>(new Map());

function keep(id: number, picture: string | null): void {
  fetched.value = new Map(fetched.peek()).set(id, picture);
}

const wanted = computed(() => view.value?.picture ?? null);

/** The address of the picture under this battle's map. */
export const picture = computed(() => fetched.value.get(wanted.value ?? -1) ?? null);

/** Asks for each picture once, for as long as a map is on show. Gives the way to stop. */
export const fetchPictures = (): (() => void) =>
  effect(() => {
    const id = wanted.value;
    if (id === null || fetched.peek().has(id)) return;
    keep(id, null);
    void ask('readPicture', { id }).then((reply) => {
      if (isProblem(reply))
        surprise({ text: `The picture is missing until the map is next opened. ${reply.problem}` });
      else keep(id, reply.picture);
    });
  });

async function shrunk(file: File): Promise<string | Problem> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    const size = Math.ceil(file.size / 2 ** 20);
    return {
      problem: `${file.name} is ${size} MB. Choose a picture of ${MOST_MEGABYTES} MB or less.`,
    };
  }
  const image = await createImageBitmap(file).catch(() => null);
  if (!image)
    return {
      problem: `${file.name} cannot be read as a picture. Choose a PNG, JPEG or WebP file.`,
    };
  const canvas = document.createElement('canvas');
  for (
    let scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    ;
    scale *= 0.8
  ) {
    canvas.width = Math.ceil(image.width * scale);
    canvas.height = Math.ceil(image.height * scale);
    const pen = canvas.getContext('2d');
    if (!pen) return { problem: 'This browser would not shrink the picture. Try another.' };
    // JPEG has no clear pixels.
    pen.fillStyle = TINTS.open.fill;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const address = canvas.toDataURL('image/jpeg', 0.75);
    if (address.length <= MAX_PICTURE_LENGTH) return address;
  }
}

/** With no file, takes the picture away. */
export async function choosePicture(sheetId: number, file: File | null): Promise<Problem | null> {
  const chosen = file && (await shrunk(file));
  if (isProblem(chosen)) return chosen;
  const changed = await askWhenSaved('setPicture', { sheetId, picture: chosen });
  if (isProblem(changed)) return changed;
  if (changed.picture !== null) keep(changed.picture, chosen);
  showBattle(changed);
  return null;
}
