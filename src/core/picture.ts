/** As it is kept and sent: a JPEG's data address, of at most this many characters. */
export const MAX_PICTURE_LENGTH = 900_000;

/** Nothing else is ever given to the page, so a cell cannot make it fetch anything. */
export const isPicture = (text: string): boolean =>
  text.length <= MAX_PICTURE_LENGTH && /^data:image\/jpeg;base64,\/9j\/[\w+/]+=*$/.test(text);
