import type { Heading, Point } from '../protocol/generated';

/** Where the DM means the party to travel on an overview map. It never leaves this tab. */
export class Course {
  heading = $state.raw<Heading>();
  /** Where the hours that are planned would bring the party. */
  legEnd = $state.raw<Point>();
}
