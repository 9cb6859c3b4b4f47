export interface StatLine {
  readonly label: string;
  readonly text: string;
  /** Shown as a cell note, where a figure needs a reason. */
  readonly note?: string;
}

/** One block for the sidebar's preview, the written tab and the formula alike. */
export interface StatBlock {
  readonly title: string;
  /** Such as "CR 6", at the title's right. */
  readonly rating: string;
  readonly ratingNote?: string;
  /** Such as "CE Medium Humanoid (Orc)". */
  readonly subtitle: string;
  /** Groups of lines, with a rule drawn between groups. */
  readonly sections: readonly (readonly StatLine[])[];
}
