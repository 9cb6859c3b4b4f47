import { page5e } from './dnd5e/page';
import { page35 } from './dnd35/page';

export const PAGE_PARTS = [page35, page5e] as const;
